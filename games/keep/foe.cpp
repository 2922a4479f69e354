#include "foe.hpp"

#include <algorithm>
#include <array>

#include "fixtures.hpp"
#include "hero.hpp"
#include "story.hpp"

namespace keep {

using namespace parlor;

namespace {

constexpr std::array breeds{
    Breed{"slime", &Art::slime, 2, 24, 84, 0},
    Breed{"skeleton", &Art::skeleton, 3, 38, 110, 0},
    Breed{"bat", &Art::bat, 1, 46, 76, 0.9f},
    Breed{"moth", &Art::moth, 24, 30, 70, 0.5f, true},
};
constexpr float foe_shove = 210;
constexpr int most_foes_with_boss = 4;

const Breed& breed_named(std::string_view name) {
    const auto breed = std::ranges::find(breeds, name, &Breed::name);
    if (breed == breeds.end()) throw Error("there is no kind of foe called \"" + std::string(name) + '"');
    return *breed;
}

}  // namespace

Foe::Foe(std::string_view kind) : breed_(breed_named(kind)) {}

void Foe::on_create() {
    if (breed_.is_boss && progress().has("moth")) return destroy();
    add_tag("foe");
    body_ = &add_animation((art().*breed_.clip)(), standing);
    add_collider(Rect{-5, -5, 10, 10}, {.member_of = foes, .collides_with = walls | blades});
}

void Foe::on_update(Context& /*ctx*/) {
    if (room().is_telling()) return set_velocity({});
    if (!is_awake_ && sees_hero()) wake();
    if (!is_awake_) return;
    const float swerve = breed_.weave * math::sin(static_cast<float>(age()) / 9);
    set_velocity(way_to_hero().rotated(swerve) * breed_.speed * pace_ + shove_);
    move_and_slide({.view = MoveView::top_down, .corner_slip = 8});
    shove_ *= 0.86f;
}

void Foe::wake() {
    if (std::exchange(is_awake_, true) || !breed_.is_boss) return;
    room().tell(meet_moth(room()));
    start_sequence(rage());
}

bool Foe::sees_hero() const {
    const Vec2 hero = room().hero().position();
    const PathGrid& grid = room().grid();
    return distance(position(), hero) < breed_.sight && grid.in_sight(grid.cell_at(position()), grid.cell_at(hero));
}

Vec2 Foe::way_to_hero() const {
    const Vec2 straight = room().hero().position() - position();
    return straight.length() < 18 ? straight.normalized() : room().trail().direction(position());
}

void Foe::on_collision_enter(const Collision& collision) {
    if (!collision.other.has_tag("blade")) return;
    room().sound(sounds().strike);
    room().burst(position(), chalk, 5);
    if (--health_ == 0) return fall();
    wake();
    // Nothing turns a dive aside.
    if (pace_ == 1) shove_ = (position() - room().hero().position()).normalized() * foe_shove;
    tween(blood, Color::white, Ticks{16}, [this](Color tint) { body_->tint = tint; });
}

void Foe::fall() {
    room().burst(position(), flame, breed_.is_boss ? 80 : 14);
    destroy();
    if (breed_.is_boss) return room().tell(moth_falls(room()));
    const bool is_hurt = progress().health < progress().hearts;
    if (context().random().chance(0.6f))
        scene().spawn<Pickup>({.position = position()}, is_hurt ? Pickup::Kind::heart : Pickup::Kind::coin);
}

Sequence Foe::rage() {
    co_await until([&] { return !room().is_telling(); });
    while (true) {
        co_await Seconds{2.5f};
        // It hangs in the air and swells before it dives, so that the player is warned.
        pace_ = 0;
        co_await tween(1.0f, 1.3f, Seconds{0.7f}, [this](float size) { body_->scale = size; });
        body_->scale = 1;
        pace_ = 3.2f;
        co_await Seconds{0.7f};
        pace_ = 1;
        if (scene().count("foe") < most_foes_with_boss) scene().spawn<Foe>({.position = position()}, "bat").wake();
    }
}

}  // namespace keep
