#pragma once

#include <span>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// What a C++ shader can see while it shades one command.
struct ShaderInputs {
    /// Runs it on the pixels from `start` rightward, as many at a time as there are `fragments`.
    void shade(Vec2i start, std::span<Pixel> pixels, std::span<Fragment> fragments) const;
    /// Its region is empty for a shape.
    ShaderCall::Extra sprite() const;

    const DrawList& list;
    const Command& command;
    const ShaderCall& call;
};

}  // namespace parlor::detail
