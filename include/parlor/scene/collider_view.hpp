#pragma once

namespace parlor {

class Camera2D;
class CollisionWorld;
class Renderer;

/// Outlines the colliders and tiles that the camera shows: solids in red, one-way ones in yellow, triggers in green.
void draw_colliders(Renderer& r, const Camera2D& camera, const CollisionWorld& world);
/// Outlines the colliders and tiles in the renderer's current space, such as a 3D camera's ground: solids in red,
/// one-way ones in yellow, triggers in green.
void draw_colliders(Renderer& r, const CollisionWorld& world);

}  // namespace parlor
