#pragma once

#include "parlor/image/image.hpp"
#include "parlor/space/mesh.hpp"

namespace parlor::command {

/// Lit, on nothing, from in front and a little above, and as large as fits.
Image portrait_of(const ModelData& model, Size size);

}  // namespace parlor::command
