#include <cstdint>
#include <cstdlib>

#include "parlor/core/error.hpp"
#include "parlor/tiles/tile_layer.hpp"

// The text before a '|', if there is one, is a letter for the legend; the rest is the layer.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view text(reinterpret_cast<const char*>(data), size);
    try {
        parlor::TileLegend legend{{'#', 1}, {"é", 2}};
        if (const std::size_t bar = text.find('|'); bar != std::string_view::npos) {
            legend.emplace_back(text.substr(0, bar), 3);
            text.remove_prefix(bar + 1);
        }
        const parlor::TileLayer layer = parlor::TileLayer::from_ascii(text, legend);
        const std::size_t cells = static_cast<std::size_t>(layer.size().w) * layer.size().h;
        if (cells == 0 || cells > text.size()) std::abort();
        layer.each([&](parlor::Vec2i cell, parlor::Tile tile) {
            if (tile.empty() || layer.get(cell) != tile) std::abort();
        });
    } catch (const parlor::Error& error) {
        if (*error.what() == '\0') std::abort();
    }
    return 0;
}
