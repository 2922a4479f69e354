#pragma once

#include <parlor/gfx.hpp>
#include <parlor/image.hpp>

#include "../check.hpp"

namespace compat {

/// A black frame of 16x16 after `draw`.
inline Image shot(Graphics& gfx, FunctionRef<void(Renderer&)> draw) {
    gfx.render({16, 16}, black, draw);
    return gfx.screenshot();
}

/// The box round all that is not black.
inline Recti ink(Image image) {
    image.swap_color(black, Color::transparent);
    return image.opaque_bounds();
}

/// Red and green, over blue and white.
inline Image quarters() {
    return Image::from_ascii({"rg", "bw"}, {{'r', red}, {'g', green}, {'b', blue}, {'w', white}});
}

}  // namespace compat

/// These two need a Graphics named `gfx`, and give the calls a Renderer named `r`.
#define SHOT(...) shot(gfx, [&](Renderer& r) { __VA_ARGS__; })
#define INK(...) ink(SHOT(__VA_ARGS__))
