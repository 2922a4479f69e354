#include "gfx/gl/edge_page.hpp"

namespace parlor::detail::gl {

void EdgePage::add(const DrawList& list, const Command& command, FunctionRef<void(Box, Vec2i)> visit) {
    if (found_.size().w < list.size.w) found_ = Surface({list.size.w, band_rows});
    for (int top = command.box.top; top < command.box.bottom; top += rows_per_word) {
        found_.start_at_row(top);
        for (int left = command.box.left; left < command.box.right; left += width) {
            const Box touched = find_coverage_(
                list, command, command.box.narrowed(left, top, left + width, top + rows_per_word), cells_, found_);
            if (touched.empty()) continue;

            if (next_x_ + touched.width() > width) {
                levels_.resize(levels_.size() + std::size_t{width} * rows_per_word);
                next_x_ = 0;
            }
            const Vec2i offset{next_x_ - touched.left, height() - rows_per_word - touched.top};
            next_x_ += touched.width();
            for (int y = touched.top; y < touched.bottom; ++y) {
                std::ranges::transform(
                    std::span(found_.row(y) + touched.left, touched.width()),
                    &levels_[static_cast<std::size_t>(y + offset.y) * width + touched.left + offset.x],
                    [](Pixel level) { return static_cast<std::uint8_t>(level); });
            }
            visit(touched, offset);
        }
    }
}

void EdgePage::clear() {
    levels_.clear();
    next_x_ = width;
}

}  // namespace parlor::detail::gl
