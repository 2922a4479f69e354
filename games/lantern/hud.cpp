#include "hud.hpp"

#include "hero.hpp"
#include "palette.hpp"
#include "snuffer.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr float middle = canvas.center().x;
constexpr float low_oil = 0.2f;
constexpr float title_seconds = 3;

void draw_gauge(Renderer& r, Rect area, float share, Color color) {
    r.panel(area.grown(1), {.fill = dusk, .border = ink, .corner_radius = 1});
    const Rect filled{area.x, area.y, math::ceil(area.w * share), area.h};
    r.fill_rect(filled, color);
    r.fill_rect({filled.x, filled.y, filled.w, 1}, cream);
}

void draw_hero_status(const Level& level, Renderer& r, const Hero& hero) {
    const SpriteSheet& lanterns = level.context().assets().sprite_sheet("sprites/lantern.aseprite");
    const SpriteSheet& hearts = level.context().assets().sprite_sheet("sprites/heart.aseprite");
    const Vec2 corner{hero.seat() == 0 ? 4 : canvas.w - 42, 4};
    const float oil = hero.flame().oil();
    r.draw(lanterns.clip(oil > 0 ? "bright" : "ember").frame_at(0), corner + Vec2{4, 2});
    for (int heart = 0; heart < Hero::most_hearts; ++heart) {
        r.draw(hearts.clip(heart < hero.hearts() ? "full" : "empty").frame_at(0), corner + Vec2i{11 + 9 * heart, 0});
    }
    const bool is_warning = oil < low_oil && level.age() / 12 % 2 == 0;
    draw_gauge(r, Rect{12, 10, 25, 3}.moved(corner), oil, is_warning ? crimson : gold);
}

}  // namespace

void draw_hud(const Level& level, Context& ctx, Renderer& r) {
    for (int seat = 0; seat < Party::seats; ++seat) {
        if (const Hero* hero = level.hero(seat)) draw_hero_status(level, r, *hero);
    }
    if (const Actor boss = level.find("snuffer")) {
        const float health = static_cast<float>(boss.get<Snuffer>()->health()) / Snuffer::most_health;
        draw_gauge(r, {middle - 40, 8, 80, 3}, health, teal);
    } else if (!level.is_finished()) {
        r.draw(ctx.assets().sprite_sheet("sprites/firefly.aseprite").frame(0), {middle - 13, 9});
        write(ctx, r, count_fireflies(level.map(), level.game().progress).text(), {middle + 4, 3}, mist);
    }
    if (!level.is_on_top()) return;

    const float title_fade = math::clamp(title_seconds - static_cast<float>(level.age()) * ctx.dt(), 0, 1);
    write(ctx, r, level.map().properties["title"].text, {middle, 34}, cream.faded(title_fade), 2);
    write(ctx, r, level.hint(), {middle, canvas.h - 16}, cream);
    if (level.game().progress.has_failed) write(ctx, r, "The game could not be saved", {middle, 18}, crimson);
}

void write(Context& ctx, Renderer& r, std::string_view text, Vec2 at, Color color, float scale) {
    ctx.font().draw(r, text, at,
                    {.color = color, .scale = scale, .align = Align::center, .outline = ink.with_alpha(color.a)});
}

}  // namespace lantern
