// The chunks of an Aseprite file, as its "ase-file-specs.md" describes them.
#include <algorithm>
#include <deque>
#include <set>

#include "assets/aseprite/file.hpp"
#include "assets/aseprite/user_data.hpp"
#include "assets/formats/document.hpp"
#include "core/log.hpp"

namespace parlor::aseprite {
namespace {

constexpr int file_magic = 0xa5e0;
constexpr int frame_magic = 0xf1fa;
constexpr std::size_t header_size = 128;
constexpr std::size_t most_parts = 65535;  ///< Layers, tags, slices or colours: as many as the file can number.
constexpr int most_properties = 1 << 18;
constexpr int most_tag_frames = 1 << 20;
constexpr int farthest_slice = 1 << 24;
constexpr int default_milliseconds = 100;

enum class Chunk {
    old_palette = 0x0004,
    older_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    tags = 0x2018,
    palette = 0x2019,
    user_data = 0x2020,
    slice = 0x2022,
    tile_set = 0x2023,
};

class ChunkReader {
public:
    explicit ChunkReader(Bytes bytes) : bytes_(bytes) {}

    File read() {
        if (!has_signature(bytes_)) fail("the file is {}", bytes_.empty() ? "empty" : "not an Aseprite sprite");
        if (bytes_.size() < header_size) fail("the file is cut short, in its header");
        Cursor in(bytes_);
        const int count = read_header(Cursor(in.take(header_size)));
        for (int index = 0; index < count; ++index) {
            Bytes place = in.rest();
            try {
                read_frame(in, place);
            } catch (const Error& error) {
                fail("frame {}, at byte {}: {}", index, place.data() - bytes_.data(), error.what());
            }
        }
        for (const auto& [index, color] : file_.frames.front().palette) {
            file_.info.palette.resize(std::max(file_.info.palette.size(), index + 1));
            file_.info.palette[index] = color;
        }
        return std::move(file_);
    }

private:
    int read_header(Cursor in) {
        in.skip(6);
        const int frames = in.u16();
        const Size size{in.u16(), in.u16()};
        const int depth = in.u16();
        const std::uint32_t flags = in.u32();
        milliseconds_ = in.u16();
        in.skip(8);
        file_.transparent_index = in.u8();

        if (frames == 0) fail("the sprite has no frames");
        if (size.w < 1 || size.h < 1 || size.w > Image::max_side || size.h > Image::max_side) {
            fail("the sprite is {}x{}; each side must be from 1 to {}", size.w, size.h, Image::max_side);
        }
        if (depth != 8 && depth != 16 && depth != 32) fail("the sprite has {} bits a pixel, not 8, 16 or 32", depth);
        file_.info.size = size;
        file_.info.color_mode = depth == 32 ? "RGBA" : (depth == 16 ? "grey" : "indexed");
        file_.pixel_bytes = depth / 8;
        has_layer_opacity_ = (flags & 1) != 0;
        file_.blends_groups = (flags & 2) != 0;
        return frames;
    }

    /// Keeps `place` at the start of what it is reading.
    void read_frame(Cursor& file, Bytes& place) {
        const std::uint32_t size = Cursor(file).u32();
        Cursor in(file.take(size));
        in.skip(4);
        if (in.u16() != frame_magic) fail("it is damaged: no frame starts there");
        const int few_chunks = in.u16();
        const int milliseconds = in.u16();
        in.skip(2);
        const std::uint32_t chunks = in.u32();

        const int lasts = milliseconds > 0 ? milliseconds : (milliseconds_ > 0 ? milliseconds_ : default_milliseconds);
        file_.info.frame_times.push_back(static_cast<float>(lasts) / 1000);
        file_.frames.emplace_back();
        for (std::uint32_t left = chunks != 0 ? chunks : few_chunks; left > 0; --left) {
            place = in.rest();
            Cursor chunk(in.take(Cursor(in).u32()));
            chunk.skip(4);
            const auto kind = static_cast<Chunk>(chunk.u16());
            read_chunk(kind, chunk);
        }
    }

    void read_chunk(Chunk kind, Cursor in) {
        switch (kind) {
        case Chunk::old_palette: return read_old_palette(in, 8);
        case Chunk::older_palette: return read_old_palette(in, 6);
        case Chunk::palette: return read_palette(in);
        case Chunk::layer: return read_layer(in);
        case Chunk::cel: return read_cel(in);
        case Chunk::tags: return read_tags(in);
        case Chunk::slice: return read_slice(in);
        case Chunk::tile_set: return read_tile_set(in);
        case Chunk::user_data:
            if (owners_.empty()) return;
            *owners_.front() = read_user_data(in, properties_left_);
            return owners_.pop_front();
        }
    }

    void read_old_palette(Cursor in, int bits) {
        expect_sprite_data();
        if (has_new_palette_) return;
        const auto channel = [&] {
            const int value = in.u8();
            return static_cast<std::uint8_t>(bits == 8 ? value : value << 2 | (value & 63) >> 4);
        };
        std::size_t index = 0;
        for (int packets = in.u16(); packets > 0; --packets) {
            index += in.u8();
            for (int left = (in.u8() + 255) % 256 + 1; left > 0; --left)
                set_color(index++, {channel(), channel(), channel()});
        }
    }

    void read_palette(Cursor in) {
        expect_sprite_data();
        has_new_palette_ = true;
        in.skip(4);
        const std::uint32_t first = in.u32();
        const std::uint32_t last = in.u32();
        in.skip(8);
        for (std::size_t index = first; index <= last; ++index) {
            const bool has_name = (in.u16() & 1) != 0;
            set_color(index, {in.u8(), in.u8(), in.u8(), in.u8()});
            if (has_name) in.text();
        }
    }

    void set_color(std::size_t index, Color color) {
        if (index > most_parts) fail("its palette has more than {} colours", most_parts + 1);
        file_.frames.back().palette.push_back({index, color});
    }

    /// The sprite's own user data follows its first palette.
    void expect_sprite_data() {
        owners_.clear();
        if (file_.frames.size() == 1) owners_ = {&file_.info.user_data};
    }

    void read_layer(Cursor in) {
        const int flags = in.u16();
        const int type = in.u16();
        const auto level = static_cast<std::size_t>(in.u16());
        in.skip(4);
        const auto mode = static_cast<std::size_t>(in.u16());
        const int opacity = in.u8();
        in.skip(3);
        SpriteLayer shown{.name = in.text(), .is_group = type == 1, .visible = (flags & 1) != 0};
        Layer layer{.is_background = (flags & 8) != 0, .is_reference = (flags & 64) != 0};
        if (type == 2) layer.tile_set = in.u32();

        const std::string name = printable(shown.name);
        if (file_.layers.size() == most_parts) fail("the sprite has more than {} layers", most_parts);
        if (level > groups_.size()) fail("layer \"{}\" is at level {}, with no group to hold it", name, level);
        if (shown.is_group && level >= detail::max_nesting) {
            fail("group \"{}\" is nested more than {} deep", name, detail::max_nesting);
        }
        const bool blends = !layer.is_background && (!shown.is_group || file_.blends_groups);
        if (blends && mode >= blend_names.size()) fail("layer \"{}\" has the unknown blend mode {}", name, mode);
        if (blends) layer.blend = static_cast<BlendMode>(mode);
        if (blends && has_layer_opacity_) shown.opacity = opacity;
        shown.blend = blend_names[static_cast<std::size_t>(layer.blend)];

        const auto index = static_cast<int>(file_.layers.size());
        groups_.resize(level);
        layer.end = index + 1;
        for (const int group : groups_) file_.layers[group].end = layer.end;
        if (!groups_.empty()) {
            layer.parent = groups_.back();
            const SpriteLayer& parent = file_.info.layers[layer.parent];
            shown.group = printable(parent.group.empty() ? parent.name : parent.group + '/' + parent.name);
        }
        if (shown.is_group) groups_.push_back(index);
        file_.layers.push_back(layer);
        owners_ = {&file_.info.layers.emplace_back(std::move(shown)).user_data};
    }

    void read_cel(Cursor in) {
        owners_.clear();
        const int layer = in.u16();
        if (layer >= std::ssize(file_.layers) || file_.info.layers[layer].is_group) {
            fail("a cel is in layer {}, which {}", layer,
                 layer < std::ssize(file_.layers) ? "is a group" : "is not there");
        }
        const Vec2i position{in.i16(), in.i16()};
        const std::uint8_t opacity = in.u8();
        const int type = in.u16();
        const int z_index = in.i16();
        in.skip(5);

        Cel cel = type == 1 ? linked_cel(layer, in.u16()) : read_content(in, type);
        if (cel.tiles && !file_.layers[layer].tile_set)
            fail("a cel of layer {} has tiles, but the layer has none", layer);
        cel.position = position;
        cel.opacity = opacity;
        cel.z_index = z_index;
        file_.frames.back().cels[layer] = cel;
    }

    Cel linked_cel(int layer, int frame) const {
        if (frame >= std::ssize(file_.frames) || !file_.frames[frame].cels.contains(layer)) {
            fail("a cel of layer \"{}\" is linked to frame {}, which has none before it",
                 printable(file_.info.layers[layer].name), frame);
        }
        return file_.frames[frame].cels.at(layer);
    }

    static Cel read_content(Cursor in, int type) {
        if (type > 3) fail("a cel is of the unknown type {}", type);
        Cel cel{.size = {in.u16(), in.u16()}};
        if (type == 0) cel.compression = detail::Compression::none;
        if (type == 3) {
            const int bits = in.u16();
            if (bits != 8 && bits != 16 && bits != 32) fail("a tile map has {} bits a tile, not 8, 16 or 32", bits);
            cel.tiles = {bits / 8, in.u32(), in.u32(), in.u32(), in.u32()};
            in.skip(10);
        }
        cel.data = in.rest();
        return cel;
    }

    void read_tags(Cursor in) {
        std::vector<SpriteTag>& tags = file_.info.tags;
        const std::size_t start = tags.size();
        const auto count = static_cast<std::size_t>(in.u16());
        if (start + count > most_parts) fail("the sprite has more than {} tags", most_parts);
        in.skip(8);
        while (tags.size() < start + count) {
            SpriteTag tag{.first = in.u16(), .last = in.u16()};
            const int direction = in.u8();
            tag.reverse = direction == 1 || direction == 3;
            tag.ping_pong = direction == 2 || direction == 3;
            tag.repeats = in.u16();
            in.skip(6);
            tag.user_data.color = {in.u8(), in.u8(), in.u8()};
            in.skip(1);
            const std::string name = in.text();
            tag.name = name;
            while (!tag_names_.insert(tag.name).second) tag.name = fmt::format("{} {}", name, ++twins_[name] + 1);

            const int frames = Cursor(bytes_.subspan(6)).u16();
            if (tag.first > tag.last || tag.first >= frames) {
                fail("tag \"{}\" goes from frame {} to {}, but the sprite has {}", printable(name), tag.first, tag.last,
                     frames);
            }
            tag.last = std::min(tag.last, frames - 1);
            tag_frames_ += std::int64_t{tag.last - tag.first + 1} * std::max(tag.repeats, 1);
            if (tag_frames_ > most_tag_frames)
                fail("the tags have more than {} frames in all, with their repeats", most_tag_frames);
            tags.push_back(std::move(tag));
        }
        owners_.clear();
        for (std::size_t index = start; index < tags.size(); ++index) owners_.push_back(&tags[index].user_data);
    }

    void read_slice(Cursor in) {
        if (file_.info.slices.size() == most_parts) fail("the sprite has more than {} slices", most_parts);
        const std::uint32_t count = in.u32();
        const std::uint32_t flags = in.u32();
        in.skip(4);
        SpriteSlice slice{.name = in.text()};
        const auto number = [&] {
            const int value = in.i32();
            if (value < -farthest_slice || value > farthest_slice) {
                fail("slice \"{}\" has a number past {}", printable(slice.name), farthest_slice);
            }
            return value;
        };
        while (slice.keys.size() < count) {
            SliceKey key{number(), {number(), number(), number(), number()}};
            const Vec2i corner = key.bounds.position();
            if ((flags & 1) != 0) key.center = {corner.x + number(), corner.y + number(), number(), number()};
            if ((flags & 2) != 0) key.pivot = {corner.x + number(), corner.y + number()};
            if (!slice.keys.empty() && key.frame < slice.keys.back().frame) {
                fail("slice \"{}\" has its frames out of order", printable(slice.name));
            }
            slice.keys.push_back(key);
        }
        owners_ = {&file_.info.slices.emplace_back(std::move(slice)).user_data};
    }

    void read_tile_set(Cursor in) {
        owners_.clear();
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        const std::uint32_t count = in.u32();
        TileSheet sheet{{in.u16(), in.u16()}, count, (flags & 4) != 0};
        if (sheet.tile_size.w < 1 || sheet.tile_size.h < 1) fail("tile set {} has tiles with no pixels", id);
        in.skip(16);
        in.text();
        if ((flags & 1) != 0) in.skip(8);
        if ((flags & 2) != 0) sheet.data = in.take(in.u32());
        file_.tile_sets[id] = sheet;
    }

    Bytes bytes_;
    File file_;
    int milliseconds_ = 0;
    bool has_layer_opacity_ = false;
    bool has_new_palette_ = false;
    std::vector<int> groups_;       ///< That are open, from the outermost.
    std::deque<UserData*> owners_;  ///< Of the user data that may come next.
    int properties_left_ = most_properties;
    std::int64_t tag_frames_ = 0;
    std::set<std::string> tag_names_;
    std::map<std::string, int> twins_;
};

}  // namespace

bool has_signature(Bytes bytes) { return bytes.size() >= 6 && Cursor(bytes.subspan(4)).u16() == file_magic; }

File read(Bytes bytes) { return ChunkReader(bytes).read(); }

}  // namespace parlor::aseprite
