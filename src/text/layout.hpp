#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "parlor/text/font.hpp"
#include "text/builtin.hpp"

/// Where glyphs go, in whole font pixels. It walks the text again for each question, and so needs no memory.
namespace parlor::layout {

/// Holds the width of any text.
using Pixels = std::int64_t;

/// Moves along one line, a character at a time.
class Pen {
public:
    explicit Pen(std::string_view text) : rest_(text) {}

    /// False at the end of the line or the text. Characters that take no room are passed over.
    bool advance();

    /// These describe the character that `advance` last found.
    char32_t character() const { return character_; }
    bool is_blank() const { return character_ == ' ' || character_ == '\t'; }
    const builtin::Glyph& glyph() const { return *glyph_; }
    Pixels left() const { return left_; }
    Pixels right() const { return right_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    char32_t character_ = 0;
    const builtin::Glyph* glyph_ = nullptr;
    Pixels left_ = 0;
    Pixels right_ = 0;
};

struct Line {
    std::string_view text{};
    Pixels width = 0;
    Pixels left = 0;  ///< From the position that the text is drawn at.
};

/// Breaks a text into lines, and aligns them. There is always at least one.
class Lines {
public:
    Lines(std::string_view text, const TextOptions& options);

    std::optional<Line> next();

private:
    bool fits(Pixels width) const;
    Line take_line();

    std::string_view rest_;
    bool ended_ = false;
    float scale_;
    float wrap_width_;
    Align align_;
};

/// The box round all lines, right and down from the position that the text is drawn at.
struct Block {
    Pixels left = 0;
    Pixels top = 0;
    Pixels width = 0;
    Pixels height = 0;
};

Block block_of(std::string_view text, const TextOptions& options);
/// From one line to the next. Throws if the options set the lines too close.
Pixels line_step(const TextOptions& options);

}  // namespace parlor::layout
