#include "level.hpp"

#include <algorithm>
#include <utility>

#include "fixtures.hpp"
#include "foes.hpp"
#include "hero.hpp"
#include "hud.hpp"
#include "menus.hpp"
#include "palette.hpp"
#include "screens.hpp"
#include "snuffer.hpp"

namespace lantern {

using namespace parlor;

namespace {

/// The camera keeps the heroes a little below its middle, and looks at where they will be.
constexpr Vec2 headroom{0, -14};
constexpr float look_ahead_seconds = 0.55f;
/// It looks down only in a fall that is longer than a jump.
constexpr float long_drop = 56;
constexpr FollowOptions chase{.sharpness = 4, .dead_zone = {6, 16}};
/// Two heroes who are farther apart than this no longer fit in the view.
constexpr Vec2 leash{290, 150};

}  // namespace

void Level::populate(MapLevel& level) {
    spawn_each<Beacon>(level, "Beacon");
    spawn_each<Door>(level, "Door");
    spawn_each<Sign>(level, "Sign");
    spawn_each<Lamp>(level, "Lamp");
    spawn_each<Lift>(level, "Lift");
    spawn_each<Moonstone>(level, "Moonstone");
    spawn_each<Gloom>(level, "Gloom");
    spawn_each<Firefly>(level, "Firefly");
    spawn_each<Beetle>(level, "Beetle");
    spawn_each<Bat>(level, "Bat");
    spawn_each<Shade>(level, "Shade");
    spawn_each<Snuffer>(level, "Snuffer");

    const MapObject* lamp = level.find_object(game().progress.lamp);
    const bool has_lamp = lamp != nullptr && lamp->class_name == "Lamp";
    heroes_[0] = spawn<Hero>({.position = has_lamp ? lamp->position : level.object("start").position}, 0).actor();
    seat_heroes();
    focus_ = spawn({.position = middle_of_heroes() + headroom});
    camera().center_on(focus_.position());
    follow(focus_, chase);
    // A task runs after the heroes have moved. Whole pixels from the hero, the focus keeps the hero still on the
    // screen.
    every(Ticks{1}, [this] { focus_.set_position(middle_of_heroes() + headroom + Vec2(Vec2i::floor(look_ahead()))); });
}

void Level::on_update(Context& ctx) {
    hint_.clear();
    game().party.update(ctx.input());
    seat_heroes();
    keep_together();
    if (ctx.input().who_pressed("pause") && !is_finished_) stage().push<PauseMenu>();
    if (was_edited()) game().enter_level();
    ctx.watch("hero", hero()->position());
}

void Level::on_draw(Context& ctx, Renderer& r) const { draw_hud(*this, ctx, r); }

Hero* Level::hero(int seat) const { return heroes_.at(seat) ? heroes_.at(seat).get<Hero>() : nullptr; }

const Hero& Level::nearest_hero(Vec2 point) const {
    const Hero* second = hero(1);
    const bool is_second =
        second != nullptr && distance(second->position(), point) < distance(hero()->position(), point);
    return is_second ? *second : *hero();
}

PlayerInput Level::controls() const {
    const Input& input = context().input();
    // Before anybody has moved, the first who is there will do.
    int first = 0;
    while (first + 1 < input.player_count() && !input.player(first).is_present()) ++first;
    return input.player(game().party.player(0).value_or(first));
}

void Level::seat_heroes() {
    if (!game().party.is_pair()) return heroes_[1].destroy();
    if (heroes_[1]) return;
    heroes_[1] = spawn<Hero>({.position = hero()->safe_spot()}, 1).actor();
    sparks(hero(1)->middle(), teal, 30);
}

void Level::keep_together() const {
    if (hero(1) == nullptr || hero(0)->has_fallen() || hero(1)->has_fallen()) return;
    const Vec2 apart = hero(1)->position() - hero(0)->position();
    if (math::abs(apart.x) < leash.x && math::abs(apart.y) < leash.y) return;
    // The one who is nearer the door leads.
    const Actor door = find("door");
    const Hero& leader = door ? nearest_hero(door.position()) : *hero();
    if (leader.is_on_firm_ground()) hero(1 - leader.seat())->appear_at(leader.safe_spot());
}

Vec2 Level::middle_of_heroes() const {
    if (hero(1) == nullptr || hero(1)->has_fallen()) return hero(0)->position();
    return hero(0)->has_fallen() ? hero(1)->position() : lerp(hero(0)->position(), hero(1)->position(), 0.5f);
}

Vec2 Level::look_ahead() const {
    if (hero(1) != nullptr || hero()->has_fallen()) return {};
    const Vec2 velocity = hero()->velocity();
    return Vec2{velocity.x, hero()->drop() > long_drop ? velocity.y : 0} * look_ahead_seconds;
}

void Level::revive(Hero& fallen) const {
    if (is_finished_) return;
    const Hero* other = hero(1 - fallen.seat());
    if (other == nullptr || other->has_fallen()) return game().enter_level();
    fallen.rise_at(other->safe_spot());
}

void Level::finish() {
    if (std::exchange(is_finished_, true)) return;
    Progress& progress = game().progress;
    const bool was_last = progress.level + 1 == std::ssize(level_names);
    progress.level = was_last ? 0 : progress.level + 1;
    progress.furthest = std::max(progress.furthest, progress.level);
    progress.lamp.clear();
    progress.save(context().saves());
    context().audio().play(game().sounds.fanfare);
    if (!was_last) return game().enter_level();
    after(Seconds{4}, [this] { stage().replace_all_with<Ending>(Transition::fade(Seconds{3}, cream)); });
}

}  // namespace lantern
