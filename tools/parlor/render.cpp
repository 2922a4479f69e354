#include <algorithm>
#include <cmath>
#include <utility>

#include "assets/levels/builder.hpp"
#include "assets/levels/find_level.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/suggest.hpp"
#include "document.hpp"
#include "files/names.hpp"
#include "files/paths.hpp"
#include "models.hpp"
#include "parlor/core/math.hpp"
#include "parlor/gfx.hpp"
#include "parlor/text.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

constexpr float ticks_per_second = 60;
constexpr int usual_font_size = 32;
constexpr Size usual_portrait_size{512, 512};
constexpr std::string_view sample_text =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ\nabcdefghijklmnopqrstuvwxyz\n0123456789 .,:;!?'\"()-";

void refuse_unless(bool is_meant, const RenderOptions& options, std::string_view flag, std::string_view kind) {
    if (!is_meant) fail("{}: {} means nothing for {}", to_utf8(options.file), flag, kind);
}

void refuse_parts(const RenderOptions& options, std::string_view kind) {
    refuse_unless(options.frame == 0, options, "--frame", kind);
    refuse_unless(options.level.empty(), options, "--level", kind);
    refuse_unless(options.layer.empty(), options, "--layer", kind);
}

Image picture_of(ImageDocument& document, const RenderOptions& options) {
    refuse_parts(options, "an image");
    return options.size ? document.image.cropped(Recti::of(*options.size)) : std::move(document.image);
}

Image picture_of(const NinePatch& patch, const RenderOptions& options) {
    refuse_parts(options, "a nine-patch");
    Graphics gfx;
    const Background background(gfx, patch);
    gfx.render(options.size.value_or(patch.image.size()), Color::transparent,
               [&](Renderer& r) { background.draw(r, Rect::of(r.size())); });
    return gfx.screenshot();
}

/// White on nothing, as large as the text unless a size is given.
Image specimen(Graphics& gfx, const Font& font, const RenderOptions& options) {
    refuse_parts(options, "a font");
    const TextLayout layout(font, options.text.value_or(std::string(sample_text)),
                            {.wrap_width = options.size ? static_cast<float>(options.size->w) : 0});
    const auto draw = [&](Size size, Vec2i at) {
        gfx.render(size, Color::transparent, [&](Renderer& r) { layout.draw(r, at); });
        return gfx.screenshot();
    };
    if (options.size) return draw(*options.size, {});

    // Italics and stacked accents reach outside their lines.
    const int margin = math::round_to_int(font.line_height());
    const Vec2i end = Vec2i{margin, margin} - Vec2i::floor(-layout.size());
    if (std::max(end.x, end.y) + margin > Image::max_side)
        fail("{}: the text would be {}x{}; wrap it with --size", to_utf8(options.file), end.x - margin, end.y - margin);
    const Image loose = draw({end.x + margin, end.y + margin}, {margin, margin});
    const Recti ink = loose.opaque_bounds().empty() ? Recti{margin, margin, 1, 1} : loose.opaque_bounds();
    const Vec2i start{std::min(ink.x, margin), std::min(ink.y, margin)};
    return loose.cropped(
        {start.x, start.y, std::max(ink.x + ink.w, end.x) - start.x, std::max(ink.y + ink.h, end.y) - start.y});
}

Image picture_of(const BitmapFontDocument& document, const RenderOptions& options) {
    Graphics gfx;
    return specimen(gfx, Font::from_bitmap(gfx, document.font), options);
}

Image picture_of(const OutlineFontDocument& document, const RenderOptions& options) {
    Graphics gfx;
    const FontOptions settings{.size = static_cast<float>(options.font_size.value_or(usual_font_size)),
                               .weight = static_cast<float>(options.weight),
                               .instance = options.instance};
    return specimen(gfx, Font::from_bytes(gfx, document.bytes, settings, document.name), options);
}

void check_frame(std::size_t frames, const RenderOptions& options) {
    if (std::cmp_greater_equal(options.frame, frames))
        fail("{}: there is no frame {}; they go from 0 to {}", to_utf8(options.file), options.frame, frames - 1);
}

Image picture_of(const SpriteData& data, const RenderOptions& options) {
    refuse_unless(options.level.empty(), options, "--level", "a sprite");
    check_frame(data.frames.size(), options);
    Graphics gfx;
    const Sprite frame = make_sprite_sheet(gfx, data).frame(options.frame);
    gfx.render(options.size.value_or(frame.size()), Color::transparent,
               [&](Renderer& r) { r.draw({frame.texture, frame.source}, {}); });
    return gfx.screenshot();
}

/// One of the frames of an animated image or an atlas, with the very pixels of its file.
Image frame_picture(std::size_t frames, FunctionRef<Image(int)> picture, const RenderOptions& options,
                    std::string_view kind) {
    refuse_unless(options.level.empty(), options, "--level", kind);
    refuse_unless(options.layer.empty(), options, "--layer", kind);
    check_frame(frames, options);
    return options.size ? picture(options.frame).cropped(Recti::of(*options.size)) : picture(options.frame);
}

Image picture_of(const AnimationDocument& document, const RenderOptions& options) {
    const std::vector<Image>& frames = document.data.frames;
    return frame_picture(frames.size(), [&](int frame) { return frames[frame]; }, options, "an image");
}

Image picture_of(const AtlasData& data, const RenderOptions& options) {
    for (const std::string& warning : data.warnings) warn("{}", warning);
    return frame_picture(data.frames.size(), [&](int frame) { return data.picture(frame); }, options, "an atlas");
}

/// The rectangle that Tiled gives a map. That of an infinite isometric one starts as far right, in tiles, as it does
/// down.
Rect tiled_bounds(const MapLevel& level) {
    const Rect bounds = level.bounds;
    if (level.map.layers().empty()) return bounds;
    const TileLayerOptions& first = level.map.layers().front().options();
    if (first.grid.layout != TileLayout::isometric) return bounds;
    const Vec2 cell = first.cell_size.to_vec2();
    return {std::trunc(bounds.y / cell.y * cell.x), std::trunc(bounds.y), std::floor(bounds.w), std::floor(bounds.h)};
}

/// As Tiled's own exporter frames a map: grown by its layers' offsets.
Rect tiled_frame(const MapLevel& level) {
    const Rect frame = tiled_bounds(level);
    Vec2 before;
    Vec2 after;
    for (const TileLayer& layer : level.map.layers()) {
        const Vec2 offset = layer.options().position;
        before = {std::max(before.x, std::ceil(-offset.x)), std::max(before.y, std::ceil(-offset.y))};
        after = {std::max(after.x, std::ceil(offset.x)), std::max(after.y, std::ceil(offset.y))};
    }
    return {frame.x - before.x, frame.y - before.y, frame.w + before.x + after.x, frame.h + before.y + after.y};
}

/// By its own name, with or without its groups', or by one of theirs.
bool is_named(const TileLayerOptions& layer, const std::string& name) {
    const bool has_own =
        name.size() >= layer.name.size() && ('/' + join_paths(layer.group, layer.name)).ends_with('/' + name);
    return has_own || ('/' + layer.group + '/').find('/' + name + '/') != std::string::npos;
}

/// The layer or the group that was named, even if all of it is hidden; or else all that shows.
std::vector<int> chosen_layers(const MapLevel& level, const RenderOptions& options) {
    std::vector<int> chosen;
    for (int index = 0; index < std::ssize(level.map.layers()); ++index) {
        const TileLayerOptions& layer = level.map.layer(index).options();
        const bool is_wanted = options.layer.empty()
                                   ? layer.visible && (options.objects || layer.kind != LayerKind::objects)
                                   : is_named(layer, options.layer);
        if (is_wanted) chosen.push_back(index);
    }
    const auto is_hidden = [&](int index) { return !level.map.layer(index).options().visible; };
    if (!std::ranges::all_of(chosen, is_hidden)) std::erase_if(chosen, is_hidden);
    return chosen;
}

/// Throws if `--layer` names a layer that none of the levels has.
void check_layer_name(std::span<const MapLevel> levels, const RenderOptions& options) {
    if (options.layer.empty()) return;
    std::vector<std::string> names;
    for (const MapLevel& level : levels) {
        if (!chosen_layers(level, options).empty()) return;
        for (const TileLayer& layer : level.map.layers()) names.push_back(layer.options().name);
    }
    fail("{}: there is no layer \"{}\"{}", to_utf8(options.file), options.layer,
         printable(did_you_mean(options.layer, names)));
}

Image picture_of(LevelData& data, const RenderOptions& options) {
    for (const std::string& warning : data.warnings) warn("{}", warning);
    const bool is_tiled = data.editor == "Tiled";
    const bool is_whole_world = !data.tile_sets.empty() && options.level.empty();
    const std::string name = to_utf8(options.file);
    const std::size_t index = detail::find_level(data.levels, options.level, name);
    Graphics gfx;
    std::vector<MapLevel> all = make_levels(gfx, std::move(data));
    const std::span<MapLevel> levels = is_whole_world ? std::span(all) : std::span(all).subspan(index, 1);
    const auto place_of = [&](const MapLevel& level) { return is_whole_world ? level.world_position : Vec2{}; };

    Rect frame;
    for (const MapLevel& level : levels) {
        const Rect own = is_whole_world ? tiled_bounds(level) : (is_tiled ? tiled_frame(level) : level.bounds);
        frame = detail::box_round(frame, own.moved(place_of(level)));
    }
    if (frame.empty()) fail("{}: it has no map to draw", name);
    if (!options.size && std::max(frame.w, frame.h) > Image::max_side) {
        fail("{}: the picture would be {:.0f}x{:.0f}, and the limit is {} a side; draw its top-left part with --size",
             name, frame.w, frame.h, Image::max_side);
    }
    check_layer_name(levels, options);

    const Color background = is_tiled || !options.layer.empty() ? Color::transparent : levels.front().background;
    const Vec2i size = Vec2i::floor(frame.size());
    gfx.render(options.size.value_or(Size{size.x, size.y}), background, [&](Renderer& r) {
        for (MapLevel& level : levels) {
            level.map.update(static_cast<float>(options.frame) / ticks_per_second);
            for (const int layer : chosen_layers(level, options)) {
                TileLayerOptions shown = level.map.layer(layer).options();
                shown.visible = true;
                level.map.layer(layer).set_options(shown);
                r.with_transform({.position = place_of(level) - frame.position()},
                                 [&] { level.map.draw_layer(r, layer, {.parallax = false}); });
            }
        }
    });
    return gfx.screenshot();
}

Image picture_of(const ModelData& model, const RenderOptions& options) {
    refuse_parts(options, "a model");
    for (const std::string& warning : model.warnings) warn("{}", warning);
    return portrait_of(model, options.size.value_or(usual_portrait_size));
}

Image picture_of(const SoundDocument& /*sound*/, const RenderOptions& options) {
    fail("{}: a sound has no picture", to_utf8(options.file));
}

Image picture_of(const PackDocument& pack, const RenderOptions& /*options*/) {
    fail("{}: a pack has no picture; name a file that it was made from", pack.files->describe(""));
}

Image picture_of(const replay::Replay& replay, const RenderOptions& /*options*/) {
    fail("{}: only its game can draw a replay; run that with --replay, and --capture or --gif", replay.name);
}

void refuse_to_replace(const std::filesystem::path& source, const RenderOptions& options) {
    std::error_code ignored;
    if (std::filesystem::equivalent(source, options.output, ignored))
        fail("{}: the picture is made from this file, and would replace it; choose another output",
             to_utf8(options.output));
}

}  // namespace

void render(const RenderOptions& options) {
    Document document = open_document(options.file, {.layer = options.layer});
    refuse_to_replace(options.file, options);
    const std::filesystem::path root = std::filesystem::absolute(options.file).root_path();
    if (const auto* data = std::get_if<LevelData>(&document)) {
        for (const LevelImage& image : data->images) refuse_to_replace(root / path_of(image.path), options);
    }
    if (const auto* data = std::get_if<AtlasData>(&document)) {
        for (const AtlasPage& page : data->pages) refuse_to_replace(root / path_of(page.path), options);
    }
    const auto* bitmap_font = std::get_if<BitmapFontDocument>(&document);
    if (bitmap_font != nullptr) {
        for (const std::string& page : bitmap_font->file.pages)
            refuse_to_replace(options.file.parent_path() / path_of(page), options);
    }
    const bool is_outline_font = std::holds_alternative<OutlineFontDocument>(document);
    refuse_unless(!options.text || bitmap_font != nullptr || is_outline_font, options, "--text", "what is not a font");
    refuse_unless(!options.font_size || is_outline_font, options, "--font-size", "what is not a TTF or OTF font");
    refuse_unless(options.weight == 0 || is_outline_font, options, "--weight", "what is not a TTF or OTF font");
    refuse_unless(options.instance.empty() || is_outline_font, options, "--instance", "what is not a TTF or OTF font");
    std::visit([&](auto& content) { picture_of(content, options).save(options.output); }, document);
}

}  // namespace parlor::command
