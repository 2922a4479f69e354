// The pictures that the engine makes for itself, from a game's sprites and gradients. All are premultiplied.
#pragma once

#include <span>

#include "gfx/surface.hpp"
#include "parlor/gfx/brush.hpp"

namespace parlor::detail {

/// How many texels a gradient has from its start to its end, both included.
inline constexpr int gradient_texels = 512;

/// Shrinks a region to a size that is no larger. Each new pixel is the mean of the area that it stands for.
Surface shrunk_copy(const Surface& pixels, Recti source, Size size);
/// Makes a white ring round the pixels of a region that show. It is `width` pixels larger on each side. A soft ring is
/// anti-aliased, and follows the region's own soft edges.
Surface outline_of(const Surface& pixels, Recti source, int width, bool is_soft);
/// Makes one row of a gradient's colours.
Surface gradient_row(std::span<const GradientStop> stops);
/// Makes a square, whose middle is the gradient's start and whose sides touch its end.
Surface gradient_disc(std::span<const GradientStop> stops);

}  // namespace parlor::detail
