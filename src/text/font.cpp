#include "parlor/text/font.hpp"

#include <algorithm>

#include "text/font_data.hpp"
#include "text/paint.hpp"

namespace parlor {

using detail::FontData;

Font Font::with_fallback(const Font& other) const { return FontData::of(*this).joined_with(*this, other); }

bool Font::covers(std::string_view text) const {
    const detail::Typeset& set = FontData::of(*this).typeset(*this, text, {});
    return std::ranges::none_of(set.graphemes, &detail::Grapheme::is_missing);
}

void Font::draw(Renderer& renderer, std::string_view text, Vec2 position, const TextOptions& options) const {
    detail::paint_text(renderer, FontData::of(*this).typeset(*this, text, options), position, {});
}

Vec2 Font::measure(std::string_view text, const TextOptions& options) const { return bounds(text, {}, options).size(); }

Rect Font::bounds(std::string_view text, Vec2 position, const TextOptions& options, YAxis y_axis) const {
    return detail::in_space(options.scale, FontData::of(*this).bounds(*this, text, options), y_axis).moved(position);
}

std::vector<std::string> Font::wrap(std::string_view text, float width, const TextOptions& options) const {
    TextOptions wrapping = options;
    wrapping.wrap_width = width;
    const detail::Typeset& set = FontData::of(*this).typeset(*this, text, wrapping);
    std::vector<std::string> lines(set.lines.size());
    std::ranges::transform(set.lines, lines.begin(), [&](const detail::TypesetLine& line) {
        const std::size_t begin = set.graphemes[line.first].offset;
        return set.text.substr(begin, set.graphemes[line.end].offset - begin);
    });
    return lines;
}

float Font::line_height(const TextOptions& options) const {
    const float step = detail::line_step(FontData::of(*this).faces, options);
    return options.scale > 0 ? step * options.scale : 0;
}

}  // namespace parlor
