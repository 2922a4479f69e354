#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "parlor/gfx/camera2d.hpp"
#include "scene/node.hpp"

namespace parlor::detail {

/// Draws a scene: it gathers what is in view, sorts it, and paints it.
class Painter {
public:
    void draw(SceneState& scene, Renderer& r);
    void sort_by_y(int layer, bool sorted);

    bool shows_colliders = false;

private:
    /// One drawable, tile layer, row of tiles, or behaviour's `on_draw`.
    struct Item {
        Node* node;
        Transform placement;
        float y;  ///< Down the screen.
        const AttachedDrawable* drawable = nullptr;
        const Behavior* behavior = nullptr;
        int tile_layer = 0;
        std::optional<int> row{};
    };

    struct Rank {
        std::int64_t layer;
        float y;
        std::uint64_t family;
        std::uint32_t item;
    };

    void draw_space(SceneState& scene, Renderer& r, const Camera2D& camera, bool on_screen);
    void gather(Node& node, Renderer& r, Rect view, float alpha);
    void gather_tiles(Item item, std::int64_t layer, Renderer& r);
    void add(const Item& item, std::int64_t layer);
    bool is_sorted(std::int64_t layer) const;
    static void paint(const Item& item, Renderer& r, const Camera2D& camera, float alpha);

    std::vector<int> sorted_layers_;
    std::vector<Item> items_;
    std::vector<Rank> ranks_;
};

}  // namespace parlor::detail
