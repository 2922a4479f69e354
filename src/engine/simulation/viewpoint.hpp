#pragma once

#include "parlor/gfx/camera2d.hpp"

namespace parlor::detail {

/// Where in the world the player is looking. Placed sounds are heard from there.
struct Viewpoint {
    explicit Viewpoint(const Camera2D& camera)
        : center(camera.center()),
          rotation(camera.rotation()),
          half_width(static_cast<float>(camera.view_size().w) / 2 / camera.zoom()) {}

    Vec2 center;
    float rotation;
    float half_width;  ///< In world units.
};

}  // namespace parlor::detail
