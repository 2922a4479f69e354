#include "hud.hpp"

#include <algorithm>
#include <string>

#include "palette.hpp"
#include "world_view.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

constexpr Vec2 middle = field.center();
constexpr float right_edge = field.w - 5;

}  // namespace

void Hud::centered(std::string_view text, float y, Color color, float scale) const {
    font.draw(r, text, {middle.x, y},
              {.color = color, .scale = scale, .align = Align::center, .outline = night.with_alpha(color.a)});
}

void Hud::dialog(std::string_view heading, Color color, Rect area) const {
    r.fill_rect(Rect::of(field), night.faded(std::min(time * 3, 0.45f)));
    r.panel(area, {.fill = ink.faded(0.92f), .border = plum, .corner_radius = 4});
    centered(heading, area.y + 6, color, 2);
}

void Hud::title(int best) const {
    r.draw(art.logo, {middle.x, 54 + 2 * math::sin(time * 1.6f)});
    if (best > 0) centered("BEST " + std::to_string(best), 80, gold);
    centered("PRESS ENTER", 98, blink(time, 1) ? snow : steel);

    constexpr std::array<std::array<std::string_view, 2>, 5> controls{
        {{"Left, Right", "turn"}, {"Up", "thrust"}, {"Down", "brake"}, {"Space", "fire"}, {"P", "pause"}}};
    r.fill_gradient({0, 132, field.w, 48}, night.faded(0), night);
    float x = 44;
    for (const auto& [keys, effect] : controls) {
        const float width = std::max(font.measure(keys).x, font.measure(effect).x);
        font.draw(r, keys, {x + width / 2, 151}, {.color = cyan, .align = Align::center, .outline = night});
        font.draw(r, effect, {x + width / 2, 162}, {.color = steel, .align = Align::center, .outline = night});
        x += width + 20;
    }
}

void Hud::status(const World& world) const {
    const std::string score = std::to_string(world.score);
    font.draw(r, score, {5, 3}, {.color = snow, .outline = night});
    if (world.multiplier() > 1) {
        const float x = font.measure(score).x + 11;
        font.draw(r, "×" + std::to_string(world.multiplier()), {x, 3}, {.color = gold, .outline = night});
        r.fill_rect({x, 14, 12 * world.streak_left / streak_time, 1}, gold);
    }
    for (int i = 0; i < world.lives; ++i) r.draw(art.life, {right_edge - 3 - 8 * static_cast<float>(i), 8});

    float y = field.h - 10;
    for (const Power power : all_powers) {
        if (!world.ship || !world.ship->has(power)) continue;
        r.draw(art.icon_of(power), {10, y});
        r.fill_rect({19, y - 1, 30 * world.ship->time_left(power) / power_time, 3}, style_of(power).color);
        y -= 13;
    }

    const std::string wave = "WAVE " + std::to_string(world.wave);
    if (world.wave_countdown > 0 && !world.is_over()) {
        centered(wave, 44, snow.faded(world.wave_countdown * 3), 2);
    } else {
        centered(wave, 3, steel);
    }
}

void Hud::paused() const {
    dialog("PAUSED", cyan, Rect::centered(middle, {124, 60}));
    centered("P to go on", 91, snow);
    centered("Esc to give up", 103, steel);
}

void Hud::game_over(const World& world, int best, bool can_restart) const {
    dialog("GAME OVER", rose, Rect::centered(middle, {156, 82}));
    centered(std::to_string(world.score) + " points, wave " + std::to_string(world.wave), 82, snow);
    centered(world.score > best ? "A NEW BEST!" : "Best " + std::to_string(best), 94, gold);
    if (can_restart) centered("Enter to play again", 113, blink(time, 1) ? cyan : steel);
}

void Hud::save_failed() const { centered("Your best score could not be saved", 140, rose); }

}  // namespace rocks
