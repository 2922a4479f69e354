// Gives the command that was recorded last its paint, from a sprite, a gradient or any Brush.
#pragma once

#include "gfx/recording/recorder.hpp"

namespace parlor::detail {

/// Chooses the mipmap of a checked sprite that suits the way in which `to_target` places its pixels, and changes
/// `to_target` to place those of the mipmap. A texture that has none gives the sprite itself.
TextureStore::Level choose_level(Recorder& recorder, const Sprite& sprite, Matrix& to_target);

/// Shows a checked sprite, with its texture's mipmaps and repetition. The other arguments are `apply_texture`'s.
void apply_sprite(Recorder& recorder, const Sprite& sprite, Matrix to_texel, double reach);
/// The centre and the radius are in the current space.
void apply_radial_gradient(Recorder& recorder, Vec2 center, double radius, std::span<const GradientStop> stops);

/// Throws if a brush's stops or sprite are unfit. Returns whether it paints anything.
bool check_brush(Recorder& recorder, const Brush& brush);
/// The brush must have passed that check, and its colour be the command's.
void apply_brush(Recorder& recorder, const Brush& brush);

}  // namespace parlor::detail
