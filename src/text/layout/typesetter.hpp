#pragma once

#include "text/faces/face.hpp"
#include "text/layout/bidi.hpp"

namespace parlor::detail {

/// From one line to the next. Throws if the options set the lines too close.
float line_step(std::span<Face* const> faces, const TextOptions& options);
/// Whether the face can draw all of a grapheme.
bool has_grapheme(const Face& face, std::span<const char32_t> characters);

/// Turns text into lines of glyphs. It keeps its memory from one text to the next.
class Typesetter {
public:
    static constexpr std::size_t max_text_size = 16 << 20;

    /// Sets all of `result` but its font.
    void set(std::span<Face* const> faces, std::string_view text, const TextOptions& options, Typeset& result);

private:
    char32_t first_of(std::uint32_t grapheme) const { return characters_[out_->graphemes[grapheme].character]; }
    bool fits(float width) const;

    void decode();
    void choose_face(std::uint32_t index);
    void set_paragraph(std::uint32_t first, std::uint32_t end);
    /// Where the line after one from `first` should start, if that must end by `limit`.
    std::uint32_t next_break(std::uint32_t first, std::uint32_t limit, std::uint32_t paragraph_end) const;
    std::uint32_t without_blanks(std::uint32_t first, std::uint32_t end) const;
    /// Leaves the glyphs at the end of the result's, and returns their width.
    float shape(std::uint32_t first, std::uint32_t end, bool is_broken);
    float advance_at(std::uint32_t index, float x) const;
    float gap_after(std::uint32_t index) const { return faces_[out_->graphemes[index].face]->metrics.letter_gap; }
    void add_line(std::uint32_t first, std::uint32_t end, std::uint32_t next, float width);
    void reorder(const TypesetLine& line);
    void align();

    std::span<Face* const> faces_;
    Typeset* out_ = nullptr;
    std::vector<char32_t> characters_;
    BidiLevels levels_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> first_glyphs_;
    std::vector<PlacedGlyph> unordered_;
};

}  // namespace parlor::detail
