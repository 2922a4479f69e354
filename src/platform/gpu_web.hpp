#pragma once

#include <memory>

#include "gfx/gl/gpu.hpp"

namespace parlor {

/// Opens WebGL 2, or throws NoGpu. With `is_shown`, its canvas becomes the page's picture.
std::shared_ptr<Gpu> open_webgl(bool is_shown);

}  // namespace parlor
