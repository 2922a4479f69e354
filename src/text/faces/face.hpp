#pragma once

#include <span>
#include <vector>

#include "parlor/gfx/renderer.hpp"
#include "text/layout/typeset.hpp"

namespace parlor::detail {

/// Graphemes of one face and one direction, to be shaped together.
struct TextRun {
    /// The characters of a grapheme of the run.
    std::span<const char32_t> characters_of(std::uint32_t index) const {
        return characters.subspan(graphemes[index].character,
                                  graphemes[index + 1].character - graphemes[index].character);
    }

    std::span<const char32_t> characters;  ///< Those of the whole text, as are the graphemes.
    std::span<Grapheme> graphemes;
    std::uint32_t first;
    std::uint32_t end;
    std::uint32_t line_first;  ///< Letters may join across runs, but not across lines.
    std::uint32_t line_end;
};

struct FaceMetrics {
    float ascent = 0;
    float descent = 0;
    float letter_gap = 0;  ///< The part of each advance that is left off at a line's end.
    float space = 0;       ///< The advance of one.
};

/// One pass over a text's glyphs.
struct GlyphPass {
    Vec2 position;  ///< Of the text, in the renderer's space.
    float scale;
    float outline;      ///< The width of the outline to draw in place of the glyphs, in font pixels; or 0.
    bool shows_colors;  ///< Whether colour glyphs keep their colours. Otherwise only their shapes are drawn.
};

/// Is given each glyph's id, its place on the baseline in font pixels, and its colour.
using GlyphVisitor = FunctionRef<void(std::uint32_t id, Vec2 place, Color color)>;

/// One kind of font, with no fallbacks. It owns its textures.
class Face {
public:
    Face() = default;
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    virtual ~Face() = default;

    virtual bool has(char32_t character) const = 0;
    /// Whether it is a colour font, as those of emoji are.
    virtual bool has_colors() const { return false; }
    /// Sets the advances of the run's graphemes, and appends their glyphs. One that is missing gets a replacement.
    virtual void shape(const TextRun& run, std::vector<PlacedGlyph>& glyphs) = 0;
    /// Draws the glyphs that `each` visits.
    virtual void draw(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each) = 0;

    FaceMetrics metrics;
};

}  // namespace parlor::detail
