#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>

#include "parlor/core/function_ref.hpp"
#include "parlor/text/font.hpp"

namespace parlor {

namespace detail {
struct Typeset;
}

/// A piece of a text, and its colour. That multiplies the colour of the whole.
struct TextSpan {
    std::string_view text{};
    Color color = Color::white;
};

struct TextLine {
    std::size_t begin = 0;
    std::size_t end = 0;  ///< Before its line end, or the blanks at which it was broken.
    Rect bounds{};
    bool right_to_left = false;
};

struct TextDrawOptions {
    Color tint = Color::white;  ///< Its alpha fades the outline and the shadow too.
    std::size_t end = -1;       ///< Only the text before this offset shows: for revealing it with no reflow.
};

/// A text that has been shaped and broken into lines: a plain value, to draw and to ask about any number of times.
/// Its measurements outlive its font; drawing it then throws.
///
/// Offsets count bytes of the text. One inside a grapheme counts as that grapheme's start, and one past the end as the
/// end. Places count from the position that it is drawn at, in a space whose +y points along `y_axis`.
class TextLayout {
public:
    /// With no text, no lines and no font. It draws nothing.
    TextLayout() = default;
    TextLayout(const Font& font, std::string_view text, const TextOptions& options = {});
    /// The spans are joined, and shaped as one text.
    TextLayout(const Font& font, std::span<const TextSpan> spans, const TextOptions& options = {});
    TextLayout(const Font& font, std::initializer_list<TextSpan> spans, const TextOptions& options = {});

    /// Lays out another text, with no spans. It costs only a comparison if nothing has changed.
    void set(const Font& font, std::string_view text, const TextOptions& options = {});
    void draw(Renderer& renderer, Vec2 position, const TextDrawOptions& options = {}) const;

    std::string_view text() const;
    Vec2 size() const { return bounds().size(); }
    Rect bounds(YAxis y_axis = YAxis::down) const;
    int line_count() const;
    /// Throws if there is none such.
    TextLine line(int index, YAxis y_axis = YAxis::down) const;

    int grapheme_count() const;
    /// The offsets of the graphemes beside one, in the text's order, as far as its ends.
    std::size_t next(std::size_t offset) const;
    std::size_t previous(std::size_t offset) const;
    /// Where a caret before that grapheme stands: as high as its line, and of no width.
    Rect caret(std::size_t offset, YAxis y_axis = YAxis::down) const;
    /// The offset whose caret is nearest, on the nearest line. Where a line breaks with no blank, the caret after its
    /// last grapheme is on the next.
    std::size_t hit(Vec2 point, YAxis y_axis = YAxis::down) const;
    /// Visits the boxes that a part of the text covers. A line with mixed directions may have several.
    void each_box(std::size_t begin, std::size_t end, FunctionRef<void(Rect)> visit, YAxis y_axis = YAxis::down) const;

private:
    const detail::Typeset& typeset() const;

    std::shared_ptr<detail::Typeset> typeset_;  ///< Copies share it until one is `set`.
};

}  // namespace parlor
