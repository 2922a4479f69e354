#include "parlor/tiles/tile_layer_list.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace parlor {

using namespace detail;

TileLayerList::TileLayerList(const TileLayerList& other) : Guarded(other) {
    layers_.reserve(other.size());
    for (const TileLayer& layer : other) add(layer);
}

TileLayerList::TileLayerList(TileLayerList&& other) noexcept
    : layers_(std::move(other.layers_)), removed_(std::move(other.removed_)) {
    protect_with(guard_);
}

TileLayerList& TileLayerList::operator=(TileLayerList other) {
    layers_.swap(other.layers_);
    removed_.swap(other.removed_);
    protect_with(guard_);
    return *this;
}

TileLayer& TileLayerList::add(TileLayer layer) {
    TileLayer& added = *layers_.emplace_back(std::make_unique<TileLayer>(std::move(layer)));
    added.protect_with(guard_);
    return added;
}

void TileLayerList::reload(TileLayerList fresh) {
    for (Owned<TileLayer>& layer : layers_) removed_.push_back(std::move(layer));
    layers_ = std::move(fresh.layers_);
    for (Owned<TileLayer>& layer : layers_) {
        const auto old = std::ranges::find_if(removed_, [&](const Owned<TileLayer>& each) {
            return each->options().name == layer->options().name && each->options().group == layer->options().group;
        });
        if (old == removed_.end()) continue;
        **old = std::move(*layer);
        layer = std::move(*old);
        removed_.erase(old);
    }
    protect_with(guard_);
}

void TileLayerList::protect_with(const DrawGuard& guard) {
    Guarded::protect_with(guard);
    for (const Owned<TileLayer>& layer : layers_) layer->protect_with(guard);
    for (const Owned<TileLayer>& layer : removed_) layer->protect_with(guard);
}

}  // namespace parlor
