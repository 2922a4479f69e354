#include "assets/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/log.hpp"
#include "parlor/core/math.hpp"

namespace parlor::tiled {
namespace {

/// What draws a picture of `own` pixels as the decal is drawn, but about `pivot`.
DrawOptions look_of(const TileDecal& decal, Vec2 own, Vec2 pivot, TileLayout layout) {
    const TileFlips flips = decal.tile.flips();
    DrawOptions look{decal.tint, decal.rotation, {decal.size.x / own.x, decal.size.y / own.y}, {}, flips.x, flips.y};
    Vec2 box = decal.size;
    float degrees = 0;
    if (layout == TileLayout::hexagonal) {
        degrees = (flips.diagonal ? 60.0f : 0.0f) + (flips.turn_120 ? 120.0f : 0.0f);
    } else if (flips.diagonal) {
        degrees = 90;
        box = {box.y, box.x};
        look.flip_x = flips.y;
        look.flip_y = !flips.x;
    }
    look.rotation += math::radians(degrees);
    // The editor flips a picture in its place, but the renderer does so about its origin.
    const Vec2 middle =
        rotated({box.x / 2 - decal.size.x * pivot.x, decal.size.y * (1 - pivot.y) - box.y / 2}, -degrees);
    look.origin = own / 2 - Vec2{middle.x / (look.flip_x ? -look.scale.x : look.scale.x),
                                 middle.y / (look.flip_y ? -look.scale.y : look.scale.y)};
    return look;
}

}  // namespace

void ObjectReader::read_layer(const Field& layer, Vec2 offset, MapLevel& level) {
    std::vector<TileDecal> pictures;
    std::vector<std::pair<float, std::size_t>> order;
    const bool is_by_index = layer["draworder"].text_or() == "index";
    for (const Field& object : layer.all("object", "objects")) {
        // Before Tiled 0.11, objects had no ids.
        const int id = object["id"].integer_or(0) != 0 ? object["id"].integer() : --unnumbered_;
        std::optional<TileDecal> picture = add(object, read_draft(file_, object, std::nullopt), id, offset, level);
        if (!picture) continue;
        order.emplace_back(is_by_index ? 0 : picture->position.y, pictures.size());
        pictures.push_back(std::move(*picture));
    }
    std::ranges::sort(order);
    std::vector<TileDecal>& decals = level.map.layer(static_cast<int>(level.map.layers().size()) - 1).decals();
    for (const auto& [y, index] : order) decals.push_back(std::move(pictures[index]));
}

void ObjectReader::read_template_file(const Field& root, MapLevel& level) {
    if (root["object"].kind() != Field::Kind::record) root.refuse("the template has no object");
    open_templates_.push_back(file_);
    add(root, read_draft(file_, root["object"], root), 0, {}, level);
}

ObjectReader::Draft ObjectReader::read_draft(const std::string& file, const Field& object,
                                             const std::optional<Field>& holder) {
    Draft draft = object["template"].text_or().empty() ? Draft{} : read_template(file, object["template"]);
    draft.form.read(object);
    draft.name = object["name"].text_or(draft.name);
    if (!class_of(object).empty()) draft.class_name = class_of(object);
    if (const Field text = object["text"]) draft.text = text[object.is_xml() ? "" : "text"].text_or();
    if (object["gid"]) read_tile(file, object["gid"], holder, draft);
    draft.visible = object["visible"].flag_or(draft.visible);
    draft.opacity = object["opacity"].number_or(draft.opacity);

    const Properties inherited = std::exchange(draft.properties, properties_.own(file, object));
    draft.properties.inherit(inherited);
    return draft;
}

ObjectReader::Draft ObjectReader::read_template(const std::string& file, const Field& reference) {
    const std::optional<Field> root = builder_.open(file, reference);
    if (!root) return {};
    const std::string path = LevelBuilder::path_in(file, reference);
    if (!templates_.contains(path)) {
        if (std::ranges::count(open_templates_, path) > 0)
            reference.refuse("the template \"{}\" includes itself", printable(reference.text()));
        if (std::ssize(open_templates_) <= detail::max_nesting) {
            const Field object = (*root)["object"];
            if (object.kind() != Field::Kind::record) root->refuse("it is not a template of Tiled: it has no object");
            open_templates_.push_back(path);
            Draft draft = read_draft(path, object, root);
            open_templates_.pop_back();
            ++draft.templates;
            templates_.emplace(path, std::move(draft));
        }
    }
    const auto found = templates_.find(path);
    if (found == templates_.end() || found->second.templates > detail::max_nesting) {
        reference.refuse("templates are nested more than {} deep", detail::max_nesting);
    }
    return found->second;
}

void ObjectReader::read_tile(const std::string& file, const Field& gid, const std::optional<Field>& holder,
                             Draft& draft) {
    const auto bits = static_cast<std::uint32_t>(gid.whole(0, 0xffffffff));
    std::int64_t id = bits & id_bits;
    draft.tile = {};
    draft.set = nullptr;
    if (id == 0) return;
    TileSetInfo* set = &sets_.own_set_of(id);
    bool is_known = sets_.has(bits & id_bits);
    if (holder) {
        // A template numbers its tile by a tile set of its own.
        const Field own = (*holder)["tileset"];
        set = &sets_.set_of(sets_.first_id_of(file, own["source"]).value_or(0));
        id += set->first_id - own["firstgid"].integer_or(1, 1);
        is_known = set->pictures.contains(id - set->first_id) && &sets_.set_of(id) == set;
    }
    if (builder_.has_faults()) return;
    draft.set = set;
    if (is_known) {
        draft.tile = tile_of((bits & ~id_bits) | static_cast<std::uint32_t>(id));
        return;
    }
    sets_.note_use(*set, id, [&] {
        return fmt::format("{}: an object has tile {}, which is in none of the tile sets, so it has no picture",
                           gid.place(), bits & id_bits);
    });
}

std::optional<TileDecal> ObjectReader::add(const Field& where, const Draft& draft, int id, Vec2 offset,
                                           MapLevel& level) {
    const Form& form = draft.form;
    MapObject object;
    object.id = std::to_string(id);
    object.key = fmt::format("{}#{}", file_, id);
    if (const int uses = ++uses_of_ids_[id]; uses > 1) {
        // A merge of two people's edits leaves these.
        builder_.warn(where, fmt::format("two objects have the id {}; in Tiled, cut one and paste it back", id));
        object.key += fmt::format("/{}", uses);
    }
    object.name = draft.name;
    object.class_name = draft.class_name;
    object.shape = form.shape;
    object.position = projection_.point(form.position);
    object.size = form.size;
    object.rotation = math::radians(form.degrees);
    object.text = draft.text;
    object.visible = draft.visible;
    object.properties = draft.properties;

    std::optional<TileDecal> picture;
    if (draft.set != nullptr) {
        picture = place_picture(draft, object);
    } else if (form.shape == ObjectShape::text) {
        for (const Vec2 corner : corners_of({0, 0, form.size.x, form.size.y}))
            object.points.push_back(object.position + rotated(corner, form.degrees));
    } else if (form.shape == ObjectShape::point) {
        object.points = {object.position};
    } else {
        const bool is_line = form.shape == ObjectShape::polygon || form.shape == ObjectShape::polyline;
        object.points = projection_.outline(form, is_line ? form.points : corners_of({0, 0, form.size.x, form.size.y}));
    }
    object.properties.inherit(properties_.defaults_of(object.class_name));

    object.position += offset;
    for (Vec2& point : object.points) point += offset;
    builder_.add_object(where, level, space_, std::move(object));
    return draft.visible && !draft.tile.empty() ? picture : std::nullopt;
}

TileDecal ObjectReader::place_picture(const Draft& draft, MapObject& object) const {
    const TileType lost;
    const TileType& type = draft.tile.empty() ? lost : sets_.tiles().get(draft.tile.id());
    const TileSetInfo& set = *draft.set;
    object.shape = ObjectShape::tile;
    if (object.class_name.empty() && !type.tags.empty()) object.class_name = type.tags.front();
    // Not the defaults of the tile's class, since the object may have another.
    if (const auto own = set.properties.find(draft.tile.id() - set.first_id); own != set.properties.end())
        object.properties.inherit(own->second);

    const Recti region = draft.tile.empty() ? Recti{} : set.pictures.at(draft.tile.id() - set.first_id).region;
    const Vec2 own = (region.empty() ? set.tile_size : region.size()).to_vec2();
    // A negative size mirrors it.
    const Vec2 way{object.size.x < 0 ? -1.0f : 1.0f, object.size.y < 0 ? -1.0f : 1.0f};
    const Vec2 size = object.size = {object.size.x != 0 ? std::abs(object.size.x) : own.x,
                                     object.size.y != 0 ? std::abs(object.size.y) : own.y};
    TileFlips flips = draft.tile.flips();
    flips.x = flips.x != (way.x < 0);
    flips.y = flips.y != (way.y < 0);
    object.tile = {draft.tile.id(), flips};
    const Vec2 aligned = set.object_pivot.value_or(Vec2{projection_.isometric_cell ? 0.5f : 0, 1});
    const Vec2 pivot{way.x < 0 ? 1 - aligned.x : aligned.x, way.y < 0 ? 1 - aligned.y : aligned.y};
    const Vec2 offset{way.x * static_cast<float>(set.offset.x) / own.x,
                      way.y * static_cast<float>(set.offset.y) / own.y};
    for (const Vec2 corner :
         corners_of({(offset.x - pivot.x) * size.x, (offset.y - pivot.y) * size.y, size.x, size.y})) {
        object.points.push_back(object.position + rotated(corner, draft.form.degrees));
    }

    TileDecal decal{object.tile, object.position, size, pivot, Color::white.faded(draft.opacity), object.rotation};
    if (set.keeps_proportions) {
        decal.size = own * std::min(size.x / own.x, size.y / own.y);
        decal.pivot = {0.5f + (pivot.x - 0.5f) * size.x / decal.size.x,
                       0.5f + (pivot.y - 0.5f) * size.y / decal.size.y};
    }
    object.look = look_of(decal, own, decal.pivot - offset, sets_.layout());
    // A decal moves by its tile's offset, which may have been changed to fit the tile in a cell.
    decal.pivot += Vec2{static_cast<float>(type.offset.x) / own.x, static_cast<float>(type.offset.y) / own.y} - offset;
    decal.tag = object.class_name;
    return decal;
}

}  // namespace parlor::tiled
