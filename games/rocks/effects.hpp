// Sparks, blasts, sounds and floating words. They use none of the game's random numbers, so they cannot change how it
// goes.
#pragma once

#include <initializer_list>
#include <string>

#include "art.hpp"
#include "sounds.hpp"

namespace rocks {

/// Gives a scene what the calls below need.
void prepare_effects(parlor::Scene& scene, const Art& art, const Sounds& sounds);
const Art& art_of(const parlor::Scene& scene);
const Sounds& sounds_of(const parlor::Scene& scene);

void spray(parlor::Scene& scene, Vec2 at, Vec2 drift, int count, float speed, std::initializer_list<Color> colors);
void blast(parlor::Scene& scene, Vec2 at, Color color, float radius, float trauma = 0);
void label(parlor::Scene& scene, Vec2 at, Color color, std::string text);
/// Its pitch varies a little, so that a run of them does not drill.
void sound_off(parlor::Scene& scene, Vec2 at, const parlor::Sound& sound, float volume = 1);
void draw_glow(parlor::Renderer& r, const Art& art, Vec2 at, float radius, Color color);

}  // namespace rocks
