#include "parlor/assets/level.hpp"

#include <algorithm>

#include "assets/levels/find_level.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/suggest.hpp"

namespace parlor {

void MapLevel::spawn(std::string_view class_of_objects, FunctionRef<void(const MapObject&)> visit) {
    map.adjust([tag = std::string(class_of_objects)](TileMap& changed) {
        for (int index = 0; index < std::ssize(changed.layers()) && !tag.empty(); ++index) {
            std::erase_if(changed.layer(index).decals(), [&](const TileDecal& decal) { return decal.tag == tag; });
        }
    });
    if (std::ranges::count(spawned_classes_, class_of_objects) == 0) spawned_classes_.emplace_back(class_of_objects);
    for (const MapObject& each : objects) {
        if (each.class_name == class_of_objects) visit(each);
    }
}

void MapLevel::check_all_spawned() const {
    const std::vector<std::string_view> known(spawned_classes_.begin(), spawned_classes_.end());
    for (const MapObject& each : objects) {
        if (each.class_name.empty() || std::ranges::count(known, each.class_name) > 0) continue;
        fail("{}: object {} is of the class \"{}\", which the game does not spawn{}", printable(id), printable(each.id),
             printable(each.class_name), printable(did_you_mean(each.class_name, known)));
    }
}

const MapObject* MapLevel::find_object(std::string_view id_or_name) const {
    auto found = std::ranges::find(objects, id_or_name, &MapObject::id);
    if (found == objects.end()) found = std::ranges::find(objects, id_or_name, &MapObject::name);
    return found != objects.end() && !id_or_name.empty() ? &*found : nullptr;
}

const MapObject& MapLevel::object(std::string_view id_or_name) const {
    if (const MapObject* found = find_object(id_or_name)) return *found;
    std::vector<std::string_view> names(objects.size());
    std::ranges::transform(objects, names.begin(), &MapObject::name);
    fail("no object \"{}\" in the level \"{}\"{}", id_or_name, printable(name),
         printable(did_you_mean(id_or_name, names)));
}

int MapLevel::value_at(std::string_view layer, Vec2i cell) const {
    const Tile tile = map.layer(layer).get(cell);
    return tile.empty() ? 0 : map.tile_set().get(tile.id()).properties.get("value", 0);
}

std::size_t detail::find_level(std::span<const MapLevel> levels, std::string_view name, std::string_view file) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const MapLevel& level = levels[index];
        const bool has_world = name.starts_with(level.world) && name.substr(level.world.size()).starts_with('/');
        if (name.empty() || name == level.name || name == level.id) return index;
        if (has_world && name.substr(level.world.size() + 1) == level.name) return index;
    }
    // A map of a Tiled world also goes by the end of its path.
    const std::string tail = fmt::format("/{}", name);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (levels[index].id.ends_with(tail)) return index;
    }
    std::vector<std::string_view> names(levels.size());
    std::ranges::transform(levels, names.begin(), &MapLevel::name);
    fail("{}: there is no level \"{}\"{}", file, name, printable(did_you_mean(name, names)));
}

}  // namespace parlor
