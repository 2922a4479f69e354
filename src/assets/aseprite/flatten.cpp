// From cels to frames.
#include <algorithm>
#include <set>
#include <tuple>

#include "assets/aseprite/file.hpp"
#include "assets/formats/cursor.hpp"
#include "core/log.hpp"
#include "core/strings/suggest.hpp"

namespace parlor::aseprite {

using detail::Cursor;

namespace {

/// A sprite with more pixels has all its data checked first, so that a damaged one is refused before it takes memory.
constexpr std::int64_t most_unchecked_pixels = 1 << 22;
/// The cels may have this many times the pixels that the frames may.
constexpr std::int64_t cel_allowance = 4;

std::int64_t area_of(Size size) { return std::int64_t{size.w} * size.h; }

/// A cel, or a group that is blended as one.
struct Step {
    int order;
    int z_index;
    int layer;
};

class Flattener {
public:
    Flattener(const File& file, const ImportOptions& options) : file_(file), size_(file.info.size) {
        choose_layers(options.layer);
        measure(options.max_pixels);
    }

    std::vector<Image> frames() {
        check_data(pixels_ > most_unchecked_pixels);
        std::vector<Image> images;
        for (const Frame& frame : file_.frames) {
            for (const auto& [index, color] : frame.palette) {
                if (index < palette_.size()) palette_[index] = color;
            }
            draw_layers(images.emplace_back(size_.w, size_.h), static_cast<int>(&frame - file_.frames.data()), -1);
        }
        return images;
    }

private:
    void choose_layers(const std::string& only) {
        std::vector<std::string_view> names;
        std::vector<bool> leads_to_choice(file_.layers.size());
        for (std::size_t index = 0; index < file_.layers.size(); ++index) {
            const SpriteLayer& layer = file_.info.layers[index];
            const int parent = file_.layers[index].parent;
            const bool is_chosen = !only.empty() && (layer.name == only || layer.group + '/' + layer.name == only);
            const bool is_in_view = parent < 0 ? only.empty() : shows_[parent];
            shows_.push_back(is_chosen || (is_in_view && layer.visible && !file_.layers[index].is_reference));
            for (int outer = parent; is_chosen && outer >= 0; outer = file_.layers[outer].parent)
                leads_to_choice[outer] = true;
            names.push_back(layer.name);
        }
        if (!only.empty() && std::ranges::count(shows_, true) == 0) {
            fail("there is no layer \"{}\"{}", only, printable(did_you_mean(only, names)));
        }
        for (std::size_t index = 0; index < shows_.size(); ++index)
            shows_[index] = shows_[index] || leads_to_choice[index];
    }

    void measure(std::int64_t most) {
        const std::int64_t canvas = area_of(size_);
        pixels_ = canvas * std::ssize(file_.frames);
        if (pixels_ > most) {
            fail("its {} frames of {}x{} have more than {} pixels", file_.frames.size(), size_.w, size_.h, most);
        }
        std::int64_t work = 0;
        const auto add = [&](std::int64_t pixels) {
            work += pixels;
            if (pixels > most / cel_allowance || work > most * cel_allowance) {
                fail("its cels are too large; one may have {} pixels, and all {}", most / cel_allowance,
                     most * cel_allowance);
            }
        };
        for (const auto& [id, sheet] : file_.tile_sets) add(std::min(area_of(sheet.tile_size), most) * sheet.count);
        for (const Frame& frame : file_.frames) {
            for (const auto& [layer, cel] : frame.cels) {
                add(area_of(cel.size));
                if (shows_[layer] && cel.tiles) add(canvas / cel_allowance);
            }
            for (const int group : groups_with_cels(frame)) add(shows_[group] ? canvas / cel_allowance : 0);
        }
        pixels_ += work;
    }

    std::set<int> groups_with_cels(const Frame& frame) const {
        std::set<int> groups;
        for (auto cel = frame.cels.begin(); file_.blends_groups && cel != frame.cels.end(); ++cel) {
            int group = file_.layers[cel->first].parent;
            while (group >= 0 && groups.insert(group).second) group = file_.layers[group].parent;
        }
        return groups;
    }

    /// Always that of the hidden cels, which nothing else looks at.
    void check_data(bool all) {
        std::set<const std::uint8_t*> checked;
        for (int frame = 0; frame < std::ssize(file_.frames); ++frame) {
            for (const auto& [layer, cel] : file_.frames[frame].cels) {
                if ((shows_[layer] && !all) || !checked.insert(cel.data.data()).second) continue;
                in_cel(frame, layer, [this, index = layer, &whole = cel] { check_cel(index, whole); });
            }
        }
    }

    void check_cel(int layer, const Cel& cel) {
        const TileSheet* sheet = cel.tiles && shows_[layer] ? &checked_sheet(*file_.layers[layer].tile_set) : nullptr;
        unpack(cel, [&](Bytes piece) {
            for (std::size_t at = 0; sheet != nullptr && at < piece.size(); at += cel.tiles->bytes)
                tile_id(cel, *sheet,
                        static_cast<std::uint32_t>(Cursor(piece.subspan(at)).unsigned_of(cel.tiles->bytes)));
        });
    }

    /// Nothing for an empty cell.
    static std::optional<std::uint32_t> tile_id(const Cel& cel, const TileSheet& sheet, std::uint32_t bits) {
        const std::uint32_t id = bits & cel.tiles->id;
        if (sheet.first_is_empty ? id == 0 : bits == 0xffffffff) return std::nullopt;
        if (id >= sheet.count) fail("has tile {}, but its tile set has {}", id, sheet.count);
        return id;
    }

    void in_cel(int frame, int layer, FunctionRef<void()> body) const try { body(); } catch (const Error& error) {
        fail("frame {}, layer \"{}\": the cel {}", frame, printable(file_.info.layers[layer].name), error.what());
    }

    void unpack(const Cel& cel, FunctionRef<void(Bytes)> take) const {
        const std::int64_t size = area_of(cel.size) * (cel.tiles ? cel.tiles->bytes : file_.pixel_bytes);
        if (size > 0) detail::inflate_in_pieces(cel.data, cel.compression, size, take);
    }

    /// Those inside a group, or with -1 all.
    void draw_layers(Image& target, int frame, int group) {
        const std::map<int, Cel>& cels = file_.frames[frame].cels;
        const int end = group < 0 ? static_cast<int>(file_.layers.size()) : file_.layers[group].end;
        std::vector<Step> steps;
        for (auto cel = cels.upper_bound(group); cel != cels.end() && cel->first < end;) {
            int layer = cel->first;
            while (file_.blends_groups && file_.layers[layer].parent != group) layer = file_.layers[layer].parent;
            const int z_index = layer == cel->first ? cel->second.z_index : 0;
            if (shows_[layer]) steps.push_back({layer + z_index, z_index, layer});
            cel = cels.lower_bound(file_.layers[layer].end);
        }
        // Nothing goes behind the background.
        std::ranges::sort(steps, {}, [&](const Step& step) {
            return std::tuple(!file_.layers[step.layer].is_background, step.order, step.z_index);
        });

        for (const Step& step : steps) {
            if (!file_.info.layers[step.layer].is_group) {
                in_cel(frame, step.layer, [&] { draw_cel(target, step.layer, cels.at(step.layer)); });
                continue;
            }
            Image inner(size_.w, size_.h);
            draw_layers(inner, frame, step.layer);
            const auto opacity = static_cast<std::uint8_t>(file_.info.layers[step.layer].opacity);
            std::ranges::transform(
                target.pixels(), inner.pixels(), target.pixels().begin(),
                [&](Color under, Color over) { return blend(under, over, opacity, file_.layers[step.layer].blend); });
        }
    }

    void draw_cel(Image& target, int index, const Cel& cel) {
        const Layer& layer = file_.layers[index];
        const std::uint8_t opacity =
            multiply_channels(cel.opacity, static_cast<std::uint8_t>(file_.info.layers[index].opacity));
        const std::span<Color> pixels = target.pixels();
        const auto put = [&](Vec2i at, const std::uint8_t* pixel) {
            Color& under = pixels[at.y * size_.w + at.x];
            under = blend(under, color_of(pixel, layer.is_background), opacity, layer.blend);
        };

        const int step = cel.tiles ? cel.tiles->bytes : file_.pixel_bytes;
        Vec2i cell;
        unpack(cel, [&](Bytes piece) {
            for (std::size_t at = 0; at < piece.size(); at += step) {
                if (cel.tiles) {
                    draw_tile(cel, cell, *layer.tile_set,
                              static_cast<std::uint32_t>(Cursor(piece.subspan(at)).unsigned_of(step)), put);
                } else if (const Vec2i place = cel.position + cell; target.contains(place.x, place.y)) {
                    put(place, &piece[at]);
                }
                cell = cell.x + 1 < cel.size.w ? Vec2i{cell.x + 1, cell.y} : Vec2i{0, cell.y + 1};
            }
        });
    }

    void draw_tile(const Cel& cel, Vec2i cell, std::uint32_t set, std::uint32_t bits,
                   FunctionRef<void(Vec2i at, const std::uint8_t* pixel)> put) {
        const std::vector<std::uint8_t>& pixels = pixels_of_tiles(set);
        const TileSheet& sheet = file_.tile_sets.at(set);
        const std::optional<std::uint32_t> id = tile_id(cel, sheet, bits);
        if (!id) return;

        const Size size = sheet.tile_size;
        const auto corner_at = [](int start, int index, int side) {
            return static_cast<int>(std::min<std::int64_t>(start + std::int64_t{index} * side, Image::max_side));
        };
        const Vec2i corner{corner_at(cel.position.x, cell.x, size.w), corner_at(cel.position.y, cell.y, size.h)};
        const Recti shown = Recti::of(size_).intersection({corner.x, corner.y, size.w, size.h});
        for (int y = shown.y; y < shown.y + shown.h; ++y) {
            for (int x = shown.x; x < shown.x + shown.w; ++x) {
                Vec2i from = Vec2i{x, y} - corner;
                if ((bits & cel.tiles->flip_x) != 0) from.x = size.w - 1 - from.x;
                if ((bits & cel.tiles->flip_y) != 0) from.y = size.h - 1 - from.y;
                if ((bits & cel.tiles->diagonal) != 0) from = {from.y, from.x};
                if (from.x >= size.w || from.y >= size.h) continue;
                put({x, y}, &pixels[((std::size_t{*id} * size.h + from.y) * size.w + from.x) * file_.pixel_bytes]);
            }
        }
    }

    std::int64_t bytes_of(const TileSheet& sheet) const {
        return area_of(sheet.tile_size) * sheet.count * file_.pixel_bytes;
    }

    const TileSheet& checked_sheet(std::uint32_t set) {
        const auto found = file_.tile_sets.find(set);
        if (found == file_.tile_sets.end()) fail("has tile set {}, which is not there", set);
        const TileSheet& sheet = found->second;
        if (!sheet.data) fail("has its tiles in another file, which is not supported");
        try {
            if (checked_sheets_.insert(set).second)
                detail::inflate_in_pieces(*sheet.data, detail::Compression::zlib, bytes_of(sheet), [](Bytes) {});
        } catch (const Error& error) {
            fail("has a tile set that {}", error.what());
        }
        return sheet;
    }

    const std::vector<std::uint8_t>& pixels_of_tiles(std::uint32_t set) {
        if (const auto known = tile_pixels_.find(set); known != tile_pixels_.end()) return known->second;
        const TileSheet& sheet = checked_sheet(set);
        return tile_pixels_[set] = detail::inflate_whole(*sheet.data, detail::Compression::zlib, bytes_of(sheet));
    }

    Color color_of(const std::uint8_t* pixel, bool is_background) const {
        if (file_.pixel_bytes == 4) return {pixel[0], pixel[1], pixel[2], pixel[3]};
        if (file_.pixel_bytes == 2) return {pixel[0], pixel[0], pixel[0], pixel[1]};
        return *pixel == file_.transparent_index && !is_background ? Color::transparent : palette_[*pixel];
    }

    const File& file_;
    Size size_;
    std::vector<bool> shows_;  ///< By layer.
    std::int64_t pixels_ = 0;
    std::vector<Color> palette_ = std::vector(256, Color::transparent);
    std::set<std::uint32_t> checked_sheets_;
    std::map<std::uint32_t, std::vector<std::uint8_t>> tile_pixels_;
};

}  // namespace

std::vector<Image> flatten(const File& file, const ImportOptions& options) { return Flattener(file, options).frames(); }

SpriteData decode(Bytes bytes, std::string_view name, const ImportOptions& options) try {
    File file = read(bytes);
    std::vector<Image> frames = flatten(file, options);
    return {std::move(file.info), std::move(frames)};
} catch (const Error& error) {
    fail("{}: {}", name, error.what());
}

}  // namespace parlor::aseprite

parlor::SpriteData parlor::import_aseprite(const FileSystem& files, std::string_view path,
                                           const ImportOptions& options) {
    const std::vector<std::uint8_t> bytes = files.read(path);
    return aseprite::decode(bytes, files.describe(clean_path(path)), options);
}
