#pragma once

#include <span>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// What a C++ shader can see while it shades one command.
struct ShaderInputs {
    /// Runs it on the pixels from `start` rightward, as many at a time as there are `fragments`.
    void shade(Vec2i start, std::span<Pixel> pixels, std::span<Fragment> fragments) const;

    const DrawList& list;
    const Command& command;
    const ShaderCall& call;
    const ShaderCall::Extra sprite = sprite_of(list, command);  ///< Its region is empty for a shape.

    static ShaderCall::Extra sprite_of(const DrawList& list, const Command& command);
};

}  // namespace parlor::detail
