#pragma once

#include "level.hpp"

namespace lantern {

/// Hearts, oil and fireflies; the level's title as it starts; any hint; and the boss's health.
void draw_hud(const Level& level, parlor::Context& ctx, parlor::Renderer& r);

/// Such as "3/7": how many of a map's fireflies have been caught.
std::string firefly_score(const parlor::MapLevel& map, const Progress& progress);

/// Centred, with an outline.
void write(parlor::Context& ctx, parlor::Renderer& r, std::string_view text, parlor::Vec2 at, parlor::Color color,
           float scale = 1);

}  // namespace lantern
