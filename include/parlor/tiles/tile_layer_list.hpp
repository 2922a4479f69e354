#pragma once

#include <cstddef>
#include <vector>

#include "parlor/core/owned.hpp"
#include "parlor/tiles/tile_layer.hpp"

namespace parlor {

/// The layers of a TileMap, from the lowest. Each stays at its address when others are added, and through a hot reload.
class TileLayerList : public detail::Guarded {
public:
    /// Iterates over the layers. Adding a layer does not invalidate it.
    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library names them.
        using iterator_category = std::forward_iterator_tag;
        using value_type = TileLayer;
        using difference_type = std::ptrdiff_t;
        using pointer = const TileLayer*;
        using reference = const TileLayer&;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        Iterator(const TileLayerList& list, std::size_t index) : list_(&list), index_(index) {}

        const TileLayer& operator*() const { return (*list_)[index_]; }
        const TileLayer* operator->() const { return &**this; }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        Iterator operator++(int) { return {*list_, index_++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const TileLayerList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    TileLayerList() = default;
    TileLayerList(const TileLayerList& other);
    TileLayerList(TileLayerList&& other) noexcept;
    TileLayerList& operator=(TileLayerList other);

    std::size_t size() const { return layers_.size(); }
    bool empty() const { return layers_.empty(); }
    const TileLayer& operator[](std::size_t index) const { return *layers_[index]; }
    const TileLayer& front() const { return *layers_.front(); }
    const TileLayer& back() const { return *layers_.back(); }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size()}; }

    /// For the engine: makes changes to the layers throw during `draw`.
    void protect_with(const detail::DrawGuard& guard);

private:
    friend class TileMap;

    TileLayer& add(TileLayer layer);
    /// Takes the content and the order of the fresh layers. A layer whose name is among them keeps its address.
    void reload(TileLayerList fresh);

    std::vector<detail::Owned<TileLayer>> layers_;
    /// Layers that hot reloads have removed. The game may still refer to them.
    std::vector<detail::Owned<TileLayer>> removed_;
};

}  // namespace parlor
