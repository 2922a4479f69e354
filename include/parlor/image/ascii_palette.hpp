#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"

namespace parlor {

/// What one letter of an ASCII sprite stands for: `"r=#ff004d"`, or `{'r', red}`.
struct PaletteEntry {
    std::string letter;  ///< One character, in UTF-8.
    Color color;

    /// Parses an entry such as "r=#ff004d". Throws unless the text is one character, '=' and a colour that `Color::hex`
    /// accepts.
    PaletteEntry(std::string_view text);
    PaletteEntry(const char* text) : PaletteEntry(std::string_view(text)) {}
    PaletteEntry(const std::string& text) : PaletteEntry(std::string_view(text)) {}
    PaletteEntry(char key, Color value) : letter(1, key), color(value) {}
};

/// The colours of the letters for `Image::from_ascii`.
using AsciiPalette = std::vector<PaletteEntry>;

}  // namespace parlor
