#include "hero.hpp"

#include <algorithm>

#include "level.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

// In pixels and seconds. A full jump clears three tiles, or a gap of four.
constexpr float run_speed = 96;
constexpr float ground_grip = 1100;
constexpr float air_grip = 760;
constexpr float gravity = 900;
constexpr float jump_speed = 315;
constexpr float jump_cut = 2.6f;  ///< Gravity is so many times stronger on the way up, once the button is let go.
constexpr float bounce_speed = 230;
constexpr float fall_speed = 300;
constexpr Vec2 knock_back{130, -190};
constexpr int coyote_time = 6;  ///< In ticks, as is the next.
constexpr int jump_buffer = 6;
constexpr float oil_seconds = 45;

constexpr ParticleSpec dust{.area = {8, 1},
                            .direction = {math::pi, math::tau},
                            .speed = {10, 36},
                            .lifetime = {0.2f, 0.4f},
                            .drag = 4,
                            .size = {2.5f, 1},
                            .color = {mist, mist.with_alpha(80)}};

}  // namespace

void Hero::on_create() {
    body_ = &show(seat_ == 0 ? "wick" : "tallow", "idle");
    add_collider(Rect{-4, -14, 8, 14}, {.member_of = group::heroes, .collides_with = group::land});
    flame_ = &scene().spawn<Flame>({.position = Flame::hand, .parent = actor()});
    safe_spot_ = position();
    crest_ = position().y;
}

Hero::Wishes Hero::read_wishes(const Input& input) const {
    const std::optional<int> index = place().game().party.player(seat_);
    if (!index) return {};
    const PlayerInput player = input.player(*index);
    return {.run = player.axis("run").x,
            .jump = player.pressed("jump"),
            .hold_jump = player.down("jump"),
            .drop = player.down("drop"),
            .flare = player.pressed("flare")};
}

void Hero::on_update(Context& ctx) {
    const Wishes wishes = read_wishes(ctx.input());
    move(wishes, ctx.dt());
    animate(wishes.run);
    flame_->add_oil(-ctx.dt() / oil_seconds);
    if (wishes.flare) flame_->flare();

    const Rect bounds = place().map().bounds;
    set_position({math::clamp(position().x, bounds.x + 4, bounds.end().x - 4), position().y});

    const bool is_on_spikes = (motion_.flags & tile_flag::hazard) != 0;
    crest_ = motion_.on_ground ? position().y : std::min(crest_, position().y);
    if (is_on_spikes) hurt(position() + Vec2{body_->flip_x ? -1.0f : 1.0f, 0});
    if (is_on_tiles() && !motion_.on_wall && !is_on_spikes) safe_spot_ = position();
    if (position().y > bounds.end().y + 24) fall();
}

void Hero::move(const Wishes& wishes, float dt) {
    coyote_ticks_ = motion_.on_ground ? coyote_time + 1 : std::max(coyote_ticks_ - 1, 0);
    buffered_ticks_ = wishes.jump ? jump_buffer + 1 : std::max(buffered_ticks_ - 1, 0);
    if (coyote_ticks_ > 0 && buffered_ticks_ > 0) jump();

    const float grip = motion_.on_ground ? ground_grip : air_grip;
    is_jumping_ = is_jumping_ && velocity().y < 0;
    const float pull = is_jumping_ && !wishes.hold_jump ? gravity * jump_cut : gravity;
    set_velocity({math::approach(velocity().x, wishes.run * run_speed, grip * dt),
                  std::min(velocity().y + pull * dt, fall_speed)});
    const bool is_dropping_fast = velocity().y > fall_speed / 2;
    // Never through a lift or a moonstone, which are over pits; nor when a stick is only a little low.
    motion_ = move_and_slide({.drop_through = wishes.drop && is_on_tiles() && math::abs(wishes.run) < 0.5f});

    if (!motion_.landed || !is_dropping_fast) return;
    squash({1.3f, 0.75f});
    sound(sounds().land);
}

bool Hero::is_on_tiles() const {
    return motion_.on_ground && std::ranges::any_of(motion_.touches(), [](const Hit& hit) { return hit.tile.id != 0; });
}

void Hero::jump() {
    coyote_ticks_ = buffered_ticks_ = 0;
    is_jumping_ = true;
    set_velocity({velocity().x, -jump_speed});
    squash({0.8f, 1.2f});
    sound(sounds().jump);
}

void Hero::animate(float run) {
    if (run != 0) body_->flip_x = run < 0;
    if (motion_.on_ground) {
        body_->animator.play(run != 0 ? "run" : "idle");
    } else {
        body_->animator.play(velocity().y < 0 ? "jump" : "fall");
    }
    flame_->set_position({body_->flip_x ? -Flame::hand.x : Flame::hand.x, Flame::hand.y});
}

void Hero::squash(Vec2 shape) {
    tween(shape, Vec2{1, 1}, Ticks{9}, [this](Vec2 scale) { body_->scale = scale; });
    scene().particles().emit(position(), dust, 6);
}

void Hero::hurt(Vec2 from) {
    if (!recovery_.done() || has_fallen()) return;
    if (const std::optional<int> player = place().game().party.player(seat_)) context().rumble(*player);
    if (hearts_ == 1) return fall();
    --hearts_;
    is_jumping_ = false;
    set_velocity({from.x > position().x ? -knock_back.x : knock_back.x, knock_back.y});
    recovery_ = tween(body_->tint, crimson.faded(0.3f), Ticks{6}, {.times = 8, .ping_pong = true});
    sound(sounds().hurt);
    place().shake(0.6f);
}

void Hero::bounce() {
    is_jumping_ = false;
    set_velocity({velocity().x, -bounce_speed});
}

void Hero::rest() {
    hearts_ = most_hearts;
    flame_->add_oil(1);
}

void Hero::fall() {
    hearts_ = 0;
    set_enabled(false);
    sound(sounds().fall);
    place().sparks(middle(), ember, 50);
    place().shake(0.7f);
    after(Seconds{0.9f}, [this] { scene<Level>().revive(*this); });
}

void Hero::appear_at(Vec2 spot) {
    teleport(spot);
    set_velocity({});
    safe_spot_ = spot;
    place().sparks(middle(), cream, 24);
}

void Hero::rise_at(Vec2 spot) {
    set_enabled(true);
    rest();
    appear_at(spot);
}

}  // namespace lantern
