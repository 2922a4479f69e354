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

/// The options of the importers.
struct ImportOptions {
    YAxis y_axis = YAxis::down;        ///< The y convention that levels are converted to.
    std::int64_t max_cells = 1 << 26;  ///< The most cells in all the layers of a file, counted in blocks of 32x32.
    /// The most pixels in all the frames of a sprite, or all the images of another file.
    std::int64_t max_pixels = 1 << 28;
    std::string layer{};  ///< If set, a sprite shows only this layer or group, even if it is hidden.
    /// Converts file properties to paths among the assets. Otherwise they stay as they were written.
    bool resolve_files = true;
};

/// Reads a BMFont in text, XML or binary, and its pages. `Font::from_bitmap` takes the result.
BitmapFont import_bmfont(const FileSystem& files, std::string_view path, const ImportOptions& options = {});

/// Reads an OBJ, glTF or GLB file, and all that it refers to. `Graphics::model` takes the result.
ModelData import_model(const FileSystem& files, std::string_view path);

// Sprite sheets: Aseprite files, animated images and texture atlases.

/// The text, colour and properties that an artist has attached to a part of an Aseprite file.
struct UserData {
    std::string text{};
    Color color = Color::transparent;
    Properties properties{};
};

/// A layer or a group of an Aseprite file.
struct SpriteLayer {
    std::string name{};
    std::string group{};  ///< The groups that contain the layer, from the outermost, with slashes between them.
    bool is_group = false;
    bool visible = true;
    int opacity = 255;    ///< From 0 to 255.
    std::string blend{};  ///< The blend mode's name: "normal", "color dodge" and so on.
    UserData user_data{};
};

/// A named animation of a sprite sheet.
struct SpriteTag {
    std::string name{};  ///< If two tags have the same name, the second gets " 2" appended, and so on.
    int first = 0;       ///< The index of the tag's first frame.
    int last = 0;        ///< The index of the tag's last frame.
    bool reverse = false;
    bool ping_pong = false;
    int repeats = 0;  ///< How many times the tag plays, or 0 for ever. Each direction of a ping-pong counts as one.
    UserData user_data{};
    /// The tag's frames in order, if they are not simply those from `first` to `last`.
    std::vector<int> frames{};
};

/// The shape of a slice from one frame onward, in pixels right and down from the sprite's top-left corner.
struct SliceKey {
    int frame = 0;   ///< The first frame that this key applies to.
    Recti bounds{};  ///< The slice's rectangle, which is empty while the slice is hidden.
    Recti center{};  ///< The stretching centre of a nine-patch slice.
    std::optional<Vec2i> pivot{};
};

/// A named rectangle of an Aseprite file, such as a hitbox, which can change from frame to frame.
struct SpriteSlice {
    std::string name{};
    std::vector<SliceKey> keys{};  ///< Sorted by their frames.
    UserData user_data{};

    /// Returns the key that applies to a frame, or null if the slice is hidden then.
    const SliceKey* key_at(int frame) const;
};

/// Everything about a sprite sheet except its pixels.
struct SpriteInfo {
    Size size{};                        ///< A frame's size. For an atlas, it is the largest width and height.
    std::string color_mode{};           ///< "RGBA", "grey" or "indexed".
    std::vector<float> frame_times{};   ///< Each frame's duration, in seconds.
    std::vector<SpriteLayer> layers{};  ///< From the lowest, with each group before its layers.
    std::vector<SpriteTag> tags{};
    std::vector<SpriteSlice> slices{};
    std::vector<Color> palette{};  ///< The palette of the first frame.
    UserData user_data{};
};

/// An imported Aseprite file or animated image, as plain data.
struct SpriteData {
    SpriteInfo info{};
    std::vector<Image> frames{};  ///< Each frame's picture, with its visible layers flattened.
};

/// Reads an Aseprite file. `make_sprite_sheet` takes the result.
SpriteData import_aseprite(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
/// Reads all the frames of a GIF or WebP file, with one tag, "default". Any other image gives one frame.
SpriteData import_animation(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
/// Makes a sprite sheet, with new textures, from an imported Aseprite file or animated image.
SpriteSheet make_sprite_sheet(Graphics& gfx, const SpriteData& data, YAxis y_axis = YAxis::down,
                              const TextureOptions& options = {});

/// One image of an imported texture atlas.
struct AtlasPage {
    std::string path{};  ///< The image's path, which is empty if the image is inside the atlas's own file.
    std::shared_ptr<const Image> pixels{};
    bool is_premultiplied = false;  ///< Whether `pixels` are multiplied by their alpha already.
};

/// One picture of an imported atlas. Except for `region` and `triangles`, which are on the page, positions are in
/// pixels right and down from the original picture's top-left corner.
struct AtlasFrame {
    std::string name{};
    int page = 0;           ///< An index into `AtlasData::pages`.
    Recti region{};         ///< The part of the page that holds the picture, trimmed and rotated.
    int quarter_turns = 0;  ///< How far clockwise the packer rotated the picture, from 0 to 3.
    Vec2i offset{};         ///< Where the part that trimming left lies in the original picture.
    Size size{};            ///< The size of the original picture.
    Origin pivot{};
    Recti center{};   ///< The part of a nine-patch that stretches. Empty for other pictures.
    Recti content{};  ///< The part of a nine-patch that is inside its padding.
    /// If the picture was packed as a polygon, three points on the page for each of its triangles.
    std::vector<Vec2> triangles{};
};

/// An imported texture atlas, as plain data.
struct AtlasData {
    std::string format{};  ///< "TexturePacker JSON", "Starling XML" or "libGDX".
    SpriteInfo info{};     ///< The frames' times, and the animations as tags.
    std::vector<AtlasPage> pages{};
    std::vector<AtlasFrame> frames{};  ///< In the file's order.
    std::vector<std::string> warnings{};

    /// Returns a frame's picture as it was before packing. Throws if there is no such frame.
    Image picture(int frame) const;
};

/// Reads a texture atlas in TexturePacker's JSON, Starling's XML or libGDX's text, and its pages.
AtlasData import_atlas(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
/// Makes a sprite sheet, with new textures, from an imported texture atlas.
SpriteSheet make_sprite_sheet(Graphics& gfx, const AtlasData& data, YAxis y_axis = YAxis::down,
                              const TextureOptions& options = {});

// Tiled and LDtk.

/// An image that the tiles of imported levels use.
struct LevelImage {
    std::string path{};
    std::string variant{};  ///< Empty if the image is exactly as it is in its file.
    std::shared_ptr<const Image> pixels{};
    bool is_file = true;  ///< If false, the image comes from the data of the map or the project at `path`.
};

/// A tile's picture, or one frame of its animation.
struct TileFrame {
    TileId tile = 0;
    int image = 0;      ///< An index into `LevelData::images`.
    Recti source{};     ///< The region of that image. It is empty for a frame that shows nothing.
    float seconds = 0;  ///< The duration of an animation's frame, or 0 for the tile's still picture.
    int tile_set = 0;   ///< The set that `tile` is an id in; see `LevelData::tile_sets`.
};

/// An imported Tiled map or world, or LDtk project, as plain data.
struct LevelData {
    std::string editor{};            ///< "Tiled" or "LDtk".
    std::vector<MapLevel> levels{};  ///< Complete levels, except that their tiles and objects have no sprites.
    std::vector<LevelImage> images{};
    std::vector<TileFrame> frames{};  ///< The tiles' pictures. Those of one tile are consecutive.
    std::vector<std::string> warnings{};
    /// The `TileFrame::tile_set` of each map of a Tiled world, since maps may number their tiles differently. It is
    /// empty for other files, whose levels all use set 0.
    std::vector<int> tile_sets{};
};

/// Reads a Tiled map or world or an LDtk project, and all that it refers to. A Tiled tile set or template gives a level
/// with nothing else. If several files are missing, the error has a line for each.
LevelData import_levels(const FileSystem& files, std::string_view path, const ImportOptions& options = {});
/// Makes the textures for imported levels, and returns the levels with their sprites filled in.
std::vector<MapLevel> make_levels(Graphics& gfx, LevelData data, const TextureOptions& options = {});

}  // namespace parlor
