// The importers, for tools. They turn files into plain data, touch no device, and can run on any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "parlor/assets/level.hpp"
#include "parlor/assets/sprite_sheet.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/image/image.hpp"
#include "parlor/text/bitmap_font.hpp"

namespace parlor {

class Graphics;
struct ModelData;

struct ImportOptions {
    YAxis y_axis = YAxis::down;
    std::int64_t max_cells = 1 << 26;   ///< In all the layers of a file, counted in blocks of 32x32.
    std::int64_t max_pixels = 1 << 28;  ///< In all the frames of a sprite, or the images of a map or a font.
    std::string layer{};                ///< Of a sprite: only this layer or group, even if it is hidden.
    bool resolve_files = true;          ///< Otherwise a property that names a file is just as it was written.
};

/// Reads a BMFont in text, XML or binary, and its pages. `Font::from_bitmap` takes the result.
BitmapFont import_bmfont(const FileSystem& files, std::string_view path, const ImportOptions& options = {});

/// Reads an OBJ, glTF or GLB file, and all that it refers to. `Graphics::model` takes the result.
ModelData import_model(const FileSystem& files, std::string_view path);

// Aseprite.

/// What an artist has attached to something.
struct UserData {
    std::string text{};
    Color color = Color::transparent;
    Properties properties{};
};

struct SpriteLayer {
    std::string name{};
    std::string group{};  ///< The groups that it is in, from the outermost, with slashes between them.
    bool is_group = false;
    bool visible = true;
    int opacity = 255;
    std::string blend{};  ///< "normal", "color dodge" and so on.
    UserData user_data{};
};

struct SpriteTag {
    std::string name{};  ///< A second of one name gets " 2", and so on.
    int first = 0;
    int last = 0;
    bool reverse = false;
    bool ping_pong = false;
    int repeats = 0;  ///< 0 is for ever. Each way of a ping-pong counts as one.
    UserData user_data{};
};

/// A slice from one frame on, in pixels right and down from the sprite's top-left corner.
struct SliceKey {
    int frame = 0;
    Recti bounds{};  ///< Empty while it is hidden.
    Recti center{};  ///< Of a nine-patch.
    std::optional<Vec2i> pivot{};
};

struct SpriteSlice {
    std::string name{};
    std::vector<SliceKey> keys{};  ///< By their frames.
    UserData user_data{};

    /// Null while it is hidden.
    const SliceKey* key_at(int frame) const;
};

struct SpriteInfo {
    Size size{};
    std::string color_mode{};           ///< "RGBA", "grey" or "indexed".
    std::vector<float> frame_times{};   ///< In seconds.
    std::vector<SpriteLayer> layers{};  ///< From the lowest, with each group before its layers.
    std::vector<SpriteTag> tags{};
    std::vector<SpriteSlice> slices{};
    std::vector<Color> palette{};  ///< Of the first frame.
    UserData user_data{};
};

struct SpriteData {
    SpriteInfo info{};
    std::vector<Image> frames{};  ///< With their visible layers flattened.
};

SpriteData import_aseprite(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
SpriteSheet make_sprite_sheet(Graphics& gfx, const SpriteData& data, YAxis y_axis = YAxis::down,
                              const TextureOptions& options = {});

// Tiled and LDtk.

struct LevelImage {
    std::string path{};
    std::string variant{};  ///< Empty if it is just as in its file.
    std::shared_ptr<const Image> pixels{};
    bool is_file = true;  ///< Otherwise it comes from the data of the map or the project at `path`.
};

/// A tile's picture, or one frame of its animation.
struct TileFrame {
    TileId tile = 0;
    int image = 0;
    Recti source{};
    float seconds = 0;  ///< 0 for its picture.
};

struct LevelData {
    std::string editor{};            ///< "Tiled" or "LDtk".
    std::vector<MapLevel> levels{};  ///< Whole, but that their tiles and objects have no sprites.
    std::vector<LevelImage> images{};
    std::vector<TileFrame> frames{};  ///< Those of one tile stand together.
    std::vector<std::string> warnings{};
};

/// Reads a Tiled map or an LDtk project, and all that it refers to. A Tiled tile set or template gives a level with
/// nothing else. If several files are missing, the error has a line for each.
LevelData import_levels(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
std::vector<MapLevel> make_levels(Graphics& gfx, LevelData data, const TextureOptions& options = {});

}  // namespace parlor
