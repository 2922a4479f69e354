#include <array>
#include <cmath>

#include "assets/formats/document.hpp"
#include "assets/levels/builder.hpp"
#include "files/paths.hpp"
#include "parlor/gfx/graphics.hpp"
#include "report.hpp"

namespace parlor::command {
namespace {

Report box(Rect r) { return {{"x", number(r.x)}, {"y", number(r.y)}, {"w", number(r.w)}, {"h", number(r.h)}}; }
Report hex(Color c) { return fmt::format("#{:02x}{:02x}{:02x}{:02x}", c.r, c.g, c.b, c.a); }

template <typename Enum>
std::string_view word(Enum value, std::initializer_list<std::string_view> words) {
    return words.begin()[static_cast<int>(value)];
}

Report values(const Properties& properties);

Report value(const Property& property) {
    switch (property.kind) {
    case PropertyKind::none: return nullptr;
    case PropertyKind::boolean: return property.number != 0;
    case PropertyKind::integer:
    case PropertyKind::number: return number(property.number);
    case PropertyKind::color: return hex(property.color);
    case PropertyKind::point: return point(property.point);
    case PropertyKind::list: return list_of(property.items.list(), value);
    case PropertyKind::group: return values(property.items);
    default: return property.text;
    }
}

Report values(const Properties& properties) {
    std::map<std::string, Report> sorted;
    for (const Property& property : properties.list()) sorted[property.name] = value(property);
    return sorted;
}

Report with_user_data(Report report, const UserData& data) {
    if (!data.text.empty()) report["text"] = data.text;
    if (data.color.a != 0) report["color"] = hex(data.color);
    if (!data.properties.empty()) report["properties"] = values(data.properties);
    return report;
}

Report layer_report(const TileLayer& layer) {
    const TileLayerOptions& style = layer.options();
    std::int64_t tiles = 0;
    layer.each([&](Vec2i, Tile) { ++tiles; });
    return {{"name", style.name},
            {"group", style.group},
            {"kind", word(style.kind, {"tiles", "image", "objects", "values"})},
            {"class", style.class_name},
            {"layout", word(style.grid.layout, {"orthogonal", "isometric", "staggered", "hexagonal"})},
            {"cell_size", {{"w", style.cell_size.w}, {"h", style.cell_size.h}}},
            {"cells", describe(layer.cells())},
            {"tiles", tiles},
            {"decals", layer.decals().size()},
            {"visible", style.visible},
            {"collides", style.collides},
            {"offset", point(style.position)},
            {"parallax", point(style.parallax.factor)},
            {"tint", hex(style.tint)},
            {"properties", values(style.properties)}};
}

Report object_report(const MapObject& object) {
    Report report{{"id", object.id},
                  {"name", object.name},
                  {"class", object.class_name},
                  {"layer", object.layer},
                  {"shape", word(object.shape,
                                 {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "tile", "text"})},
                  {"position", point(object.position)},
                  {"rotation", number(object.rotation)},
                  {"bounds", box(object.bounds)},
                  {"visible", object.visible},
                  {"properties", values(object.properties)}};
    if (object.shape == ObjectShape::polygon || object.shape == ObjectShape::polyline)
        report["points"] = list_of(object.points, point);
    if (object.shape == ObjectShape::text) report["text"] = object.text;
    if (!object.tile.empty()) report["tile"] = object.tile.id();
    if (!object.tags.empty()) report["tags"] = object.tags;
    return report;
}

/// The length of the folder that all the levels' ids start with. The command's paths start at the disk's root.
std::size_t shared_folder_length(const LevelData& data) {
    std::string folder(data.editor == "Tiled" ? folder_of(data.levels.front().id) : "");
    for (const MapLevel& level : data.levels) {
        while (!folder.empty() && !level.id.starts_with(folder + '/')) folder.resize(folder_of(folder).size());
    }
    return folder.empty() ? 0 : folder.size() + 1;
}

/// Ids are given without their first `id_start` bytes.
Report level_report(const MapLevel& level, bool is_in_world, std::size_t id_start) {
    Report report{{"name", level.name},
                  {"class", level.class_name},
                  {"bounds", box(level.bounds)},
                  {"background", hex(level.background)},
                  {"properties", values(level.properties)}};
    if (is_in_world) {
        report["id"] = level.id.substr(id_start);
        report["world"] = level.world;
        report["world_position"] = point(level.world_position);
        report["neighbors"] = list_of(level.neighbors, [&](const LevelNeighbor& neighbor) -> Report {
            return {{"id", neighbor.id.substr(id_start)},
                    {"side", word(neighbor.side, {"up", "down", "left", "right", "up left", "up right", "down left",
                                                  "down right", "above", "below", "overlapping"})}};
        });
    }
    report["layers"] = list_of(level.map.layers(), layer_report);
    report["objects"] = list_of(level.objects, object_report);
    return report;
}

/// Those that have more to them than a picture.
Report tile_reports(const LevelData& data, std::size_t& count) {
    std::map<std::pair<int, TileId>, int> animation_frames;
    for (const TileFrame& frame : data.frames)
        animation_frames[{frame.tile_set, frame.tile}] += frame.seconds > 0 ? 1 : 0;
    std::map<int, const TileSet*> sets;
    for (std::size_t i = 0; i < data.levels.size(); ++i)
        sets[detail::tile_set_of(data, i)] = &data.levels[i].map.tile_set();
    count = animation_frames.size();
    Report list = Report::array();
    for (const auto& [key, frames] : animation_frames) {
        const auto [set, id] = key;
        const TileType& type = sets.at(set)->get(id);
        if (frames == 0 && type.tags.empty() && type.properties.empty() && type.solidity == Solidity::open) continue;
        list.push_back(
            {{"id", id},
             {"tags", type.tags},
             {"solidity", word(type.solidity, {"open", "solid", "one way"})},
             {"flags", type.flags},
             {"slope", {number(type.slope.left), number(type.slope.right)}},
             {"boxes", list_of(type.boxes, box)},
             {"polygons",
              list_of(type.polygons, [](const CollisionShape& polygon) { return list_of(polygon.points(), point); })},
             {"frames", frames},
             {"properties", values(type.properties)}});
        if (!data.tile_sets.empty()) list.back()["tile_set"] = set;
    }
    return list;
}

}  // namespace

Report describe_tag(const SpriteTag& tag) {
    Report report{{"name", tag.name},       {"first", tag.first},         {"last", tag.last},
                  {"reverse", tag.reverse}, {"ping_pong", tag.ping_pong}, {"repeats", tag.repeats}};
    if (!tag.frames.empty()) report["frames"] = tag.frames;
    return with_user_data(std::move(report), tag.user_data);
}

Report describe_slice(const SpriteSlice& slice) {
    const auto key = [](const SliceKey& each) {
        Report report{{"frame", each.frame}, {"bounds", describe(each.bounds)}};
        if (!each.center.empty()) report["center"] = describe(each.center);
        if (each.pivot) report["pivot"] = point(*each.pivot);
        return report;
    };
    return with_user_data({{"name", slice.name}, {"keys", list_of(slice.keys, key)}}, slice.user_data);
}

Report describe(const SpriteData& data) {
    const SpriteInfo& info = data.info;
    const auto layer = [](const SpriteLayer& each) {
        return with_user_data({{"name", each.name},
                               {"group", each.group},
                               {"is_group", each.is_group},
                               {"visible", each.visible},
                               {"opacity", each.opacity},
                               {"blend", each.blend}},
                              each.user_data);
    };
    return with_user_data({{"kind", "sprite"},
                           {"format", "Aseprite"},
                           {"width", info.size.w},
                           {"height", info.size.h},
                           {"color_mode", info.color_mode},
                           {"colors", info.palette.size()},
                           {"frames", data.frames.size()},
                           {"frame_times", list_of(info.frame_times, number<float>)},
                           {"layers", list_of(info.layers, layer)},
                           {"tags", list_of(info.tags, describe_tag)},
                           {"slices", list_of(info.slices, describe_slice)}},
                          info.user_data);
}

Report describe(const LevelData& data) {
    std::size_t count = 0;
    Report tiles = tile_reports(data, count);
    const bool is_tiled_world = !data.tile_sets.empty();
    const std::size_t id_start = shared_folder_length(data);
    Report levels = Report::array();
    for (std::size_t i = 0; i < data.levels.size(); ++i) {
        levels.push_back(level_report(data.levels[i], is_tiled_world || data.editor == "LDtk", id_start));
        if (is_tiled_world) levels.back()["tile_set"] = data.tile_sets[i];
    }
    return {{"kind", "levels"},
            {"format", data.editor},
            {"levels", std::move(levels)},
            {"images", list_of(data.images,
                               [](const LevelImage& image) -> Report {
                                   return {{"name", image.path.substr(image.path.rfind('/') + 1)},
                                           {"width", image.pixels->width()},
                                           {"height", image.pixels->height()}};
                               })},
            {"tile_count", count},
            {"tiles", std::move(tiles)},
            {"warnings", data.warnings}};
}

Report describe(const ModelData& model) {
    Report parts = Report::array();
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const auto& [name, mesh, material, image, filter] : model.parts) {
        const Color color = material.color;
        parts.push_back({{"name", name},
                         {"vertices", mesh.vertices.size()},
                         {"triangles", mesh.indices.size() / 3},
                         {"color", fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a)},
                         {"texture", image ? Report{{"width", image->width()}, {"height", image->height()}} : Report()},
                         {"two_sided", material.two_sided}});
        vertices += mesh.vertices.size();
        triangles += mesh.indices.size() / 3;
    }
    Graphics gfx;
    const Mesh whole = gfx.model(model);
    const auto corner = [](Vec3 at) { return Report{{"x", at.x}, {"y", at.y}, {"z", at.z}}; };
    return {{"kind", "model"},
            {"format", model.format},
            {"vertices", vertices},
            {"triangles", triangles},
            {"low", corner(whole.low(YAxis::up))},
            {"high", corner(whole.high(YAxis::up))},
            {"parts", parts},
            {"warnings", model.warnings}};
}

}  // namespace parlor::command
