#pragma once

#include <cstdint>

#include "parlor/core/color.hpp"
#include "parlor/core/vec3.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

/// How a picture or a mesh stands in 3D. `oriented`, `wireframe` and `solid` cull back faces, unless the drawable is
/// two-sided.
enum class DrawMode : std::uint8_t {
    match_camera,   ///< Flat under a 2D camera, and `oriented` under a 3D one.
    facing,         ///< A billboard of constant size: a unit is a canvas pixel at any distance.
    facing_scaled,  ///< A billboard that shrinks with distance.
    oriented,       ///< Rotated in 3D. With no tilt or bank, a picture lies flat and faces up.
    wireframe,      ///< Rotated in 3D like `oriented`, but only the edges are drawn.
    solid,          ///< Rotated in 3D like `oriented`, and lit by the sun and the ambient light.
};

/// Where something is in 3D. It is scaled, banked, tilted, rotated, and then translated. Angles are in radians.
struct Placement {
    Vec3 position{};
    float rotation = 0;  ///< About the vertical axis, from +x toward +y.
    Vec3 scale{1, 1, 1};
    float tilt = 0;  ///< Raises the north side. A quarter turn stands a picture up, facing south.
    float bank = 0;  ///< Raises the +x side.
    DrawMode mode = DrawMode::match_camera;
    bool two_sided = false;  ///< Draws back faces too.
};

/// A horizontal plane that reaches the horizon. Of two at the same height, the later one lies on top.
struct Ground {
    Vec3 position{};             ///< The plane's height, and the position of the sprite's top-left corner.
    Color color = Color::white;  ///< The plane's colour, or the sprite's tint.
    Sprite sprite{};
    bool repeats = true;  ///< Whether the sprite is tiled. Otherwise it is drawn once.
    float rotation = 0;   ///< The sprite's rotation, in radians.
    float scale = 1;      ///< The world units for each of the sprite's pixels.
};

}  // namespace parlor
