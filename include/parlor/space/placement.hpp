#pragma once

#include <cstdint>

#include "parlor/core/color.hpp"
#include "parlor/core/vec3.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

/// How a picture or a mesh stands in 3D. The last three hide their backs, unless they are two-sided.
enum class DrawMode : std::uint8_t {
    match_camera,   ///< Flat under a 2D camera, and `oriented` under a 3D one.
    facing,         ///< It faces the camera, and a unit is a canvas pixel at any distance.
    facing_scaled,  ///< It faces the camera, and shrinks with distance.
    oriented,       ///< Rotated in 3D. With no tilt or bank, a picture lies level and faces up.
    wireframe,      ///< The same, but only its edges.
    solid,          ///< The same, and shaded by the sun and the ambient light.
};

/// Where something is in 3D. It is scaled, banked, tilted, rotated, and then moved.
struct Placement {
    Vec3 position{};
    float rotation = 0;  ///< About the upright, from +x toward +y.
    Vec3 scale{1, 1, 1};
    float tilt = 0;  ///< Raises its north side: a quarter turn stands a picture up, facing south.
    float bank = 0;  ///< Raises its +x side.
    DrawMode mode = DrawMode::match_camera;
    bool two_sided = false;
};

/// A level plane that reaches the horizon. Of two at one height, the later lies on top.
struct Ground {
    Vec3 position{};             ///< Its height, and the sprite's top-left corner.
    Color color = Color::white;  ///< With a sprite, its tint.
    Sprite sprite{};
    bool repeats = true;  ///< Otherwise the sprite is there once.
    float rotation = 0;
    float scale = 1;  ///< Units to each of the sprite's pixels.
};

}  // namespace parlor
