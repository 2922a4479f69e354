#include "parlor/tiles/tile_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/shared_count.hpp"
#include "core/strings/suggest.hpp"
#include "fx/tasks/fraction.hpp"
#include "tiles/layers.hpp"
#include "tiles/map_original.hpp"

namespace parlor {

using namespace detail;

struct TileMap::Link {
    std::weak_ptr<const TileMap> original{};
    std::vector<std::function<void(TileMap&)>> adjustments{};
    std::vector<TileSet> old_tile_sets{};  ///< From before each hot reload. The game may still refer to their types.
};

void detail::MapOriginal::mark(const std::shared_ptr<TileMap>& map, int edition) {
    map->link_ = share<const TileMap::Link>(TileMap::Link{map});
    map->edition_ = edition;
}

TileMap::TileMap(TileSet tiles, YAxis y_axis) : tiles_(std::move(tiles)), y_axis_(y_axis) {}

TileLayer& TileMap::add(TileLayer layer) {
    guard_.check("TileMap::add");
    TileLayerOptions options = layer.options();
    options.y_axis = y_axis_;
    layer.set_options(std::move(options));
    return layers_.add(std::move(layer));
}

void TileMap::protect_with(const DrawGuard& guard) {
    Guarded::protect_with(guard);
    tiles_.protect_with(guard);
    layers_.protect_with(guard);
}

const TileLayer& TileMap::layer(int index) const {
    if (index < 0 || index >= std::ssize(layers_))
        fail("no layer {} in the tile map, which has {}", index, layers_.size());
    return layers_[index];
}

TileLayer& TileMap::layer(int index) { return const_cast<TileLayer&>(std::as_const(*this).layer(index)); }

std::optional<int> TileMap::find(std::string_view name) const {
    for (int index = 0; index < std::ssize(layers_); ++index) {
        const TileLayerOptions& options = layers_[index].options();
        const std::size_t slash = options.group.size();
        const bool has_group = name.size() > slash && name.starts_with(options.group) && name[slash] == '/';
        if (options.name == name || (has_group && options.name == name.substr(slash + 1))) return index;
    }
    return std::nullopt;
}

int TileMap::index_of(std::string_view name) const {
    if (const std::optional<int> index = find(name)) return *index;
    std::vector<std::string_view> names(layers_.size());
    std::ranges::transform(layers_, names.begin(),
                           [](const TileLayer& layer) -> std::string_view { return layer.options().name; });
    fail("no layer \"{}\" in the tile map{}", name, did_you_mean(name, names));
}

void TileMap::mark(std::string_view tag, Solidity solidity, std::uint32_t flags) {
    guard_.check("TileMap::mark");
    adjust([tag = std::string(tag), solidity, flags](TileMap& map) {
        const std::vector<TileId> ids = map.tiles_.tagged(tag);
        if (ids.empty())
            fail("no tile in the map has the tag \"{}\"; give some that class or identifier in the editor", tag);
        for (const TileId id : ids) {
            TileType type = map.tiles_.get(id);
            type.solidity = solidity;
            type.flags |= flags;
            map.tiles_.set(id, std::move(type));
        }
    });
}

void TileMap::adjust(std::function<void(TileMap&)> change) {
    guard_.check("TileMap::adjust");
    if (!change) fail("TileMap::adjust was given an empty function");
    const SharedData<const Link> before = link_;
    change(*this);
    if (!before) return;
    Link link = *before;
    link.adjustments.push_back(std::move(change));
    link_ = share<const Link>(std::move(link));
}

void TileMap::catch_up() {
    const std::shared_ptr<const TileMap> original = link_->original.lock();
    if (!original || std::exchange(edition_, original->edition_) == original->edition_) return;
    TileMap fresh = *original;
    fresh.link_ = {};
    try {
        for (const auto& change : link_->adjustments) change(fresh);
    } catch (const Error& error) {
        return warn("a tile map stays as it was before its file changed: {}", error.what());
    }
    Link link = *link_;
    link.old_tile_sets.push_back(std::exchange(tiles_, std::move(fresh.tiles_)));
    link_ = share<const Link>(std::move(link));
    layers_.reload(std::move(fresh.layers_));
}

void TileMap::update(float dt) {
    guard_.check("TileMap::update");
    if (!(dt >= 0 && std::isfinite(dt))) fail("a tile map's time step must be finite and not negative, but is {}", dt);
    time_ += intended_value(dt);
    if (link_) catch_up();
}

void TileMap::draw(Renderer& r, const TileDrawOptions& options) const {
    for (const TileLayer& layer : layers_) layer.draw(r, tiles_, time_, options);
}

void TileMap::draw_layer(Renderer& r, int index, const TileDrawOptions& options) const {
    layer(index).draw(r, tiles_, time_, options);
}

Rect TileMap::bounds() const {
    Rect all{};
    for (const TileLayer& layer : layers_) {
        const Size cell = layer.options().cell_size;
        const Rect one = layer.bounds().grown(static_cast<float>(tiles_.box_reach() * std::max(cell.w, cell.h)));
        if (all.empty()) all = one;
        const Vec2 low{std::min(all.x, one.x), std::min(all.y, one.y)};
        const Vec2 high{std::max(all.end().x, one.end().x), std::max(all.end().y, one.end().y)};
        if (!one.empty() && one != all) all = {low.x, low.y, high.x - low.x, high.y - low.y};
    }
    return all;
}

}  // namespace parlor
