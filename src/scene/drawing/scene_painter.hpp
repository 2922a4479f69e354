#pragma once

#include <optional>
#include <vector>

namespace parlor {
class Renderer;
}

namespace parlor::detail {

struct SceneState;

/// What a game has said of how its scene is drawn.
struct DrawSettings {
    std::vector<int> sorted_layers;  ///< The layers that are sorted by y.
    std::optional<int> lowest_lit;
    std::optional<int> highest_lit;
    bool shows_colliders = false;
};

/// Gathers what is in view, sorts it, and paints it. The scene is not changed.
void draw_scene(SceneState& scene, Renderer& r);

}  // namespace parlor::detail
