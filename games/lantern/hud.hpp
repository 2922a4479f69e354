#pragma once

#include "level.hpp"

namespace lantern {

/// Hearts, oil and fireflies; the level's title as it starts; any hint; and the boss's health.
void draw_hud(const Level& level, parlor::Context& ctx, parlor::Renderer& r);

/// Centred, with an outline.
void write(parlor::Context& ctx, parlor::Renderer& r, std::string_view text, parlor::Vec2 at, parlor::Color color,
           float scale = 1);

}  // namespace lantern
