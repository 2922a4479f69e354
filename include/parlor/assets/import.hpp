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
#include "parlor/image/origin.hpp"
#include "parlor/text/bitmap_font.hpp"

namespace parlor {

class Graphics;
struct ModelData;

struct ImportOptions {
    YAxis y_axis = YAxis::down;
    std::int64_t max_cells = 1 << 26;   ///< In all the layers of a file, counted in blocks of 32x32.
    std::int64_t max_pixels = 1 << 28;  ///< In all the frames of a sprite, or all the images of another file.
    std::string layer{};                ///< Of a sprite: only this layer or group, even if it is hidden.
    bool resolve_files = true;          ///< Otherwise a property that names a file is just as it was written.
};

/// Reads a BMFont in text, XML or binary, and its pages. `Font::from_bitmap` takes the result.
BitmapFont import_bmfont(const FileSystem& files, std::string_view path, const ImportOptions& options = {});

/// Reads an OBJ, glTF or GLB file, and all that it refers to. `Graphics::model` takes the result.
ModelData import_model(const FileSystem& files, std::string_view path);

// Sprite sheets: Aseprite files, animated images and texture atlases.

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
    /// The tag's frames in order, if they are not simply those from `first` to `last`.
    std::vector<int> frames{};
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
    Size size{};                        ///< Of an atlas, the largest width and height of its frames.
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
/// Reads all the frames of a GIF or WebP file, with one tag, "default". Any other image gives one frame.
SpriteData import_animation(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
SpriteSheet make_sprite_sheet(Graphics& gfx, const SpriteData& data, YAxis y_axis = YAxis::down,
                              const TextureOptions& options = {});

struct AtlasPage {
    std::string path{};  ///< Empty if the image is inside the atlas's own file.
    std::shared_ptr<const Image> pixels{};
    bool is_premultiplied = false;  ///< Whether `pixels` are multiplied by their alpha already.
};

/// One picture of an atlas. Its places are in pixels right and down from the original picture's top-left corner.
struct AtlasFrame {
    std::string name{};
    int page = 0;
    Recti region{};         ///< The part of the page that holds the picture, trimmed and rotated.
    int quarter_turns = 0;  ///< How far clockwise the packer rotated the picture, from 0 to 3.
    Vec2i offset{};         ///< Where the part that trimming left lies in the original picture.
    Size size{};            ///< The size of the original picture.
    Origin pivot{};
    Recti center{};   ///< The part of a nine-patch that stretches. Empty for other pictures.
    Recti content{};  ///< The part of a nine-patch that is inside its padding.
    /// If the picture was packed as a polygon, three places on the page for each of its triangles.
    std::vector<Vec2> triangles{};
};

struct AtlasData {
    std::string format{};  ///< "TexturePacker JSON", "Starling XML" or "libGDX".
    SpriteInfo info{};     ///< The frames' times, and the animations as tags.
    std::vector<AtlasPage> pages{};
    std::vector<AtlasFrame> frames{};  ///< In the file's order.
    std::vector<std::string> warnings{};

    /// A frame's picture as it was before packing. Throws if there is no such frame.
    Image picture(int frame) const;
};

/// Reads a texture atlas in TexturePacker's JSON, Starling's XML or libGDX's text, and its pages.
AtlasData import_atlas(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
SpriteSheet make_sprite_sheet(Graphics& gfx, const AtlasData& data, YAxis y_axis = YAxis::down,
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
    Recti source{};     ///< Empty for a frame that shows nothing.
    float seconds = 0;  ///< 0 for its picture.
    int tile_set = 0;   ///< The set that `tile` is an id in; see `LevelData::tile_sets`.
};

struct LevelData {
    std::string editor{};            ///< "Tiled" or "LDtk".
    std::vector<MapLevel> levels{};  ///< Whole, but that their tiles and objects have no sprites.
    std::vector<LevelImage> images{};
    std::vector<TileFrame> frames{};  ///< Those of one tile stand together.
    std::vector<std::string> warnings{};
    /// The `TileFrame::tile_set` of each map of a Tiled world, since maps may number their tiles differently. It is
    /// empty for other files, whose levels all use set 0.
    std::vector<int> tile_sets{};
};

/// Reads a Tiled map or world or an LDtk project, and all that it refers to. A Tiled tile set or template gives a level
/// with nothing else. If several files are missing, the error has a line for each.
LevelData import_levels(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
std::vector<MapLevel> make_levels(Graphics& gfx, LevelData data, const TextureOptions& options = {});

}  // namespace parlor
