#include "parlor/text/font.hpp"

#include "core/fail.hpp"
#include "parlor/gfx/graphics.hpp"
#include "text/effects.hpp"

namespace parlor {
namespace {

float scaled(layout::Pixels pixels, const TextOptions& options) {
    return options.scale > 0 ? static_cast<float>(pixels) * options.scale : 0;
}

}  // namespace

Font Font::builtin(Graphics& graphics) {
    Font font;
    font.sheet_ = graphics.texture(builtin::sheet());
    return font;
}

void Font::draw(Renderer& renderer, std::string_view text, Vec2 position, const TextOptions& options) const {
    if (sheet_ == Texture()) fail("this Font is empty; get one from ctx.font() or Font::builtin");
    if (!(options.scale > 0)) return;
    const Stamp stamp(renderer, sheet_, position, options.scale);
    const layout::Pixels step = layout::line_step(options);
    layout::Pixels top = options.vertical_align == VerticalAlign::top ? 0 : layout::block_of(text, options).top;

    draw_effects(stamp, text, top, options);
    for (layout::Lines lines(text, options); const std::optional<layout::Line> line = lines.next(); top += step) {
        for (layout::Pen pen(line->text); pen.advance();) {
            const Recti source = pen.glyph().source;
            if (!source.empty()) stamp.draw(source, line->left + pen.left(), top, options.color);
        }
    }
}

Vec2 Font::measure(std::string_view text, const TextOptions& options) const { return bounds(text, {}, options).size(); }

Rect Font::bounds(std::string_view text, Vec2 position, const TextOptions& options, YAxis y_axis) const {
    const layout::Block block = layout::block_of(text, options);
    const layout::Pixels least_y = y_axis == YAxis::down ? block.top : -block.top - block.height;
    return {position.x + scaled(block.left, options), position.y + scaled(least_y, options),
            scaled(block.width, options), scaled(block.height, options)};
}

std::vector<std::string> Font::wrap(std::string_view text, float width, const TextOptions& options) const {
    TextOptions wrapping = options;
    wrapping.wrap_width = width;
    std::vector<std::string> result;
    for (layout::Lines lines(text, wrapping); const std::optional<layout::Line> line = lines.next();) {
        result.emplace_back(line->text);
    }
    return result;
}

float Font::line_height(const TextOptions& options) const { return scaled(layout::line_step(options), options); }

}  // namespace parlor
