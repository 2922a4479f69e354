// An Aseprite file, taken apart but with its pixels still packed.
#pragma once

#include <map>

#include "assets/aseprite/blend.hpp"
#include "assets/formats/inflate.hpp"
#include "parlor/assets/import.hpp"

namespace parlor::aseprite {

using detail::Bytes;

struct Layer {
    int parent = -1;
    int end = 0;  ///< The index after its last descendant.
    bool is_background = false;
    bool is_reference = false;
    BlendMode blend = BlendMode::normal;
    std::optional<std::uint32_t> tile_set{};
};

/// What the bits of a tile map's cell mean.
struct TileMasks {
    int bytes = 4;
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t diagonal = 0;
};

struct Cel {
    Vec2i position{};
    std::uint8_t opacity = 255;
    int z_index = 0;
    Size size{};  ///< In pixels, or in tiles.
    Bytes data{};
    detail::Compression compression = detail::Compression::zlib;
    std::optional<TileMasks> tiles{};
};

struct TileSheet {
    Size tile_size{};
    std::uint32_t count = 0;
    bool first_is_empty = true;
    std::optional<Bytes> data{};  ///< The tiles, one under another. Nothing if they are in another file.
};

struct PaletteEntry {
    std::size_t index = 0;
    Color color{};
};

struct Frame {
    std::map<int, Cel> cels{};            ///< By layer.
    std::vector<PaletteEntry> palette{};  ///< The changes from this frame on.
};

struct File {
    SpriteInfo info{};
    int pixel_bytes = 4;
    int transparent_index = 0;
    bool blends_groups = false;   ///< A group is flattened first, and has its own opacity and mode.
    std::vector<Layer> layers{};  ///< In the order of `info.layers`.
    std::vector<Frame> frames{};
    std::map<std::uint32_t, TileSheet> tile_sets{};
};

bool has_signature(Bytes bytes);
/// The bytes must outlive the result. The errors of these two name the place, but not the file.
File read(Bytes bytes);
std::vector<Image> flatten(const File& file, const ImportOptions& options);

/// Both of those. Errors start with `name`.
SpriteData decode(Bytes bytes, std::string_view name, const ImportOptions& options);

}  // namespace parlor::aseprite
