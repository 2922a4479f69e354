#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/item_painter.hpp"

namespace parlor::detail {

/// Draws a scene: it gathers what is in view, sorts it, and paints it.
class ScenePainter {
public:
    void draw(SceneState& scene, Renderer& r);
    void sort_by_y(int layer, bool sorted);

    bool shows_colliders = false;
    std::optional<int> lowest_lit;
    std::optional<int> highest_lit;

private:
    using Item = PaintItem;

    struct Rank {
        std::int64_t layer;
        float y;
        std::uint64_t family;
        std::uint32_t item;
    };

    /// Inside its camera's scope.
    void draw_space(SceneState& scene, Renderer& r, const Camera2D& camera, bool on_screen);
    void paint_with_lights(const LightMap& lights, Renderer& r, const Camera2D& camera, const ItemPainter& painter);
    void gather(Node& node, Renderer& r, const ItemPainter& painter, Rect view, float alpha);
    void gather_tiles(Item item, std::int64_t layer, Renderer& r, const ItemPainter& painter);
    void add(const Item& item, std::int64_t layer);
    bool is_sorted(std::int64_t layer) const;

    std::vector<int> sorted_layers_;
    std::vector<Item> items_;
    std::vector<Rank> ranks_;
};

}  // namespace parlor::detail
