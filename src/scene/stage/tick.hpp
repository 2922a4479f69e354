#pragma once

#include "scene/stage/scene_state.hpp"

namespace parlor::detail {

/// Keeps the scene's cameras the size of the canvas, whether it runs or not.
void fit_canvas(SceneState& scene);
/// One tick of a scene, up to its removals. docs/scenes.md gives the order.
void run_tick(SceneState& scene);
/// Makes "now" one later, for a scene that will run in the next tick.
void grow_older(SceneState& scene);

}  // namespace parlor::detail
