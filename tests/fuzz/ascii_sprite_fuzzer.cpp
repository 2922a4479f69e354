#include <cstdint>
#include <cstdlib>

#include "parlor/core/error.hpp"
#include "parlor/image/image.hpp"

// The text before a '|', if there is one, is a palette entry; the rest is the sprite.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view text(reinterpret_cast<const char*>(data), size);
    try {
        parlor::AsciiPalette palette{"r=#ff0000", "é=#00ff0080"};
        if (const std::size_t bar = text.find('|'); bar != std::string_view::npos) {
            palette.emplace_back(text.substr(0, bar));
            text.remove_prefix(bar + 1);
        }
        const parlor::Image image = parlor::Image::from_ascii(text, palette);
        if (image.empty() || image.pixels().size() > text.size()) std::abort();
    } catch (const parlor::Error& error) {
        if (*error.what() == '\0') std::abort();
    }
    return 0;
}
