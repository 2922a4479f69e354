// All the game's pictures, made in code when it starts.
#pragma once

#include <array>
#include <parlor/parlor.hpp>
#include <vector>

#include "tuning.hpp"

namespace rocks {

using parlor::Color, parlor::Vec2;

/// One picture, drawn beforehand at evenly spaced angles: crisper than turning it each frame, and lit from one side.
struct Turntable {
    std::vector<parlor::Sprite> frames;

    const parlor::Sprite& at(float angle) const;
};

struct PowerStyle {
    const char* name;
    parlor::Color color;
};
const PowerStyle& style_of(Power power);

struct Art {
    static Art make(parlor::Graphics& gfx);

    const parlor::Sprite& icon_of(Power power) const { return icons[static_cast<std::size_t>(power)]; }

    parlor::Texture backdrop;
    parlor::Sprite logo;
    parlor::Sprite glow;  ///< Soft and white, with a radius of `glow_radius`.
    parlor::Sprite life;
    Turntable ship;
    parlor::AnimationClip saucer;
    std::array<std::array<Turntable, rock_shapes>, rock_kinds.size()> rocks;
    std::array<parlor::Sprite, all_powers.size()> icons;

    static constexpr int glow_radius = 16;
};

/// On for the first half of each period.
inline bool blink(float time, float period) { return parlor::math::wrap(time, 0, period) < period / 2; }

/// A nebula, stars and a planet, the size of the field.
parlor::Image paint_backdrop();

}  // namespace rocks
