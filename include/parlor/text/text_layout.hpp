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

/// A piece of a text, with a colour that is multiplied by the colour of the whole text.
struct TextSpan {
    std::string_view text{};
    Color color = Color::white;
};

/// One line of a TextLayout.
struct TextLine {
    std::size_t begin = 0;  ///< The byte offset at which the line starts.
    std::size_t end = 0;    ///< The byte offset before its line end, or before the spaces at which it was wrapped.
    Rect bounds{};
    bool right_to_left = false;
};

/// How a TextLayout is drawn.
struct TextDrawOptions {
    Color tint = Color::white;  ///< Multiplies the text's colour. Its alpha fades the outline and the shadow too.
    std::size_t end = -1;  ///< Only the text before this byte offset is drawn, for a typewriter effect with no reflow.
};

/// A text that has been shaped and broken into lines. It is a plain value, which can be drawn and queried any number of
/// times. After its font is destroyed, it can still be measured, but drawing it throws.
///
/// Offsets count bytes of the text. An offset inside a grapheme counts as that grapheme's start, and one past the end
/// counts as the end. Positions are relative to where the layout is drawn, in a space whose +y points along `y_axis`.
class TextLayout {
public:
    /// Makes a layout with no text, no lines and no font, which draws nothing.
    TextLayout() = default;
    /// Shapes a text, and breaks it into lines.
    TextLayout(const Font& font, std::string_view text, const TextOptions& options = {});
    /// Joins coloured spans, and lays them out as one text.
    TextLayout(const Font& font, std::span<const TextSpan> spans, const TextOptions& options = {});
    /// Joins a braced list of coloured spans, and lays them out as one text.
    TextLayout(const Font& font, std::initializer_list<TextSpan> spans, const TextOptions& options = {});

    /// Lays out another text, with no spans. It costs only a comparison if nothing has changed.
    void set(const Font& font, std::string_view text, const TextOptions& options = {});
    /// Draws the text at a position. Throws if the font has been destroyed.
    void draw(Renderer& renderer, Vec2 position, const TextDrawOptions& options = {}) const;

    std::string_view text() const;
    /// Returns the size of the text, without its outline or shadow.
    Vec2 size() const { return bounds().size(); }
    /// Returns the text's bounding box, relative to the position at which it is drawn.
    Rect bounds(YAxis y_axis = YAxis::down) const;
    int line_count() const;
    /// Returns one line, counted from 0. Throws if there is no such line.
    TextLine line(int index, YAxis y_axis = YAxis::down) const;

    /// Returns the number of graphemes, which are what a reader sees as single characters.
    int grapheme_count() const;
    /// Returns the byte offset of the next grapheme in the text's order, or the text's end if there is none.
    std::size_t next(std::size_t offset) const;
    /// Returns the byte offset of the previous grapheme in the text's order, or 0 if there is none.
    std::size_t previous(std::size_t offset) const;
    /// Returns where a caret before that grapheme stands, as a rectangle of the line's height and no width.
    Rect caret(std::size_t offset, YAxis y_axis = YAxis::down) const;
    /// Returns the byte offset whose caret is nearest to a point, on the nearest line. Where a line wraps without a
    /// space, the caret after its last grapheme is on the next line.
    std::size_t hit(Vec2 point, YAxis y_axis = YAxis::down) const;
    /// Calls `visit` for each rectangle that a range of the text covers. A line with mixed directions may have several.
    void each_box(std::size_t begin, std::size_t end, FunctionRef<void(Rect)> visit, YAxis y_axis = YAxis::down) const;

private:
    const detail::Typeset& typeset() const;

    std::shared_ptr<detail::Typeset> typeset_;  ///< Copies share it until one is `set`.
};

}  // namespace parlor
