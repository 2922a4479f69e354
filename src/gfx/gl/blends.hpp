#pragma once

#include "gfx/gl/api.hpp"
#include "parlor/gfx/draw_options.hpp"

namespace parlor::detail::gl {

/// `Blend::darken` also needs its colours laid over white first.
CustomBlend rules_of(Blend blend);
void set_blend(const Api& gl, const CustomBlend& blend);

}  // namespace parlor::detail::gl
