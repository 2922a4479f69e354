#pragma once

#include <array>

#include "gfx/recording/recorder.hpp"

namespace parlor::detail {

/// Makes the list's last command show a region of a texture. `to_texel` takes the target to that region's own
/// pixels, and gives no coordinate beyond `reach` (which must be in range) where the command covers.
void apply_texture(Recorder& recorder, std::uint32_t texture, Recti source, const Matrix& to_texel, double reach,
                   Wrap wrap = Wrap::clamp);
/// Returns the largest coordinate that `to_texel` gives anywhere in the box of the list's last command, but no more
/// than `apply_texture` can take.
double reach_in_box(Recorder& recorder, const Matrix& to_texel);

/// Makes the list's last command mix three colours, or tint its texture by them. `to_mix` takes the target to a space
/// in which they lie at (0, 0), (1, 0) and (0, 1).
void apply_colors(Recorder& recorder, const Matrix& to_mix, const std::array<Pixel, 3>& colors);

}  // namespace parlor::detail
