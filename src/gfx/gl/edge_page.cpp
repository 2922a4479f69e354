#include "gfx/gl/edge_page.hpp"

namespace parlor::detail::gl {

void EdgePage::add(const DrawList& list, const Command& command, FunctionRef<void(Box, Vec2i)> visit) {
    for (int top = command.box.top; top < command.box.bottom; top += rows_per_word) {
        for (int left = command.box.left; left < command.box.right; left += width) {
            const Box area = command.box.narrowed(left, top, left + width, top + rows_per_word);
            finder_.accumulate(list, command, area);
            Box touched{};
            for (int y = area.top; y < area.bottom; ++y)
                touched = touched.joined(area.narrowed(finder_.extent(y).left, y, finder_.extent(y).right, y + 1));

            if (next_x_ + touched.width() > width) {
                levels_.resize(levels_.size() + std::size_t{width} * rows_per_word);
                next_x_ = 0;
            }
            const Vec2i offset{next_x_ - touched.left, height() - rows_per_word - touched.top};
            next_x_ += touched.width();
            for (int y = area.top; y < area.bottom; ++y) {
                finder_.take_row(y, [&](int x, int level) {
                    levels_[static_cast<std::size_t>(y + offset.y) * width + x + offset.x] =
                        static_cast<std::uint8_t>(level);
                });
            }
            if (!touched.empty()) visit(touched, offset);
        }
    }
}

void EdgePage::clear() {
    levels_.clear();
    next_x_ = width;
}

}  // namespace parlor::detail::gl
