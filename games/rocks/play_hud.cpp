// What a play shows above the field.
#include "palette.hpp"
#include "play.hpp"
#include "ship.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

void Play::on_draw(Context& ctx, Renderer& r) const {
    const Font& font = ctx.font();
    const std::string points = std::to_string(score);
    font.draw(r, points, {5, 3}, {.color = snow, .outline = night});
    if (multiplier() > 1) {
        const float x = font.measure(points).x + 11;
        font.draw(r, "×" + std::to_string(multiplier()), {x, 3}, {.color = gold, .outline = night});
        r.fill_rect({x, 14, 12 * streak_left / streak_time, 1}, gold);
    }
    game.is_party() ? draw_crew(r) : draw_supplies(r, pilots.front());
    write(r, "WAVE " + std::to_string(wave), 3, steel);
}

void Play::draw_supplies(Renderer& r, const Pilot& pilot) const {
    for (int i = 0; i < pilot.lives; ++i) r.draw(game.art.life, {field.w - 8 - 8 * static_cast<float>(i), 8});

    const Ship* ship = pilot.ship ? pilot.ship.get<Ship>() : nullptr;
    float y = field.h - 10;
    for (const Power power : all_powers) {
        if (ship == nullptr || !ship->has(power)) continue;
        r.draw(game.art.icon_of(power), {10, y});
        r.fill_rect({19, y - 1, 30 * ship->time_left(power) / power_time, 3}, style_of(power).color);
        y -= 13;
    }
}

void Play::draw_crew(Renderer& r) const {
    constexpr float berth_width = float{field.w} / most_ships;
    for (const Pilot& pilot : pilots) {
        if (!pilot.is_here) continue;
        const bool is_flying = pilot.lives > 0 && !context().input().player(pilot.player).is_away();
        const Color color = crew[pilot.player].faded(is_flying ? 1 : 0.5f);
        const Vec2 corner{4 + berth_width * static_cast<float>(pilot.player), field.h - 17};
        const TextOptions style{.color = color, .outline = night};
        context().font().draw(r, game.name_of(pilot.id), corner - Vec2{0, 10}, style);
        context().font().draw(r, std::to_string(pilot.score), corner, style);
        for (int i = 0; i < pilot.lives; ++i)
            r.fill_rect({corner.x + 4 * static_cast<float>(i), corner.y + 12, 3, 2}, color);
    }
}

}  // namespace rocks
