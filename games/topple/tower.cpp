#include "tower.hpp"

#include <algorithm>

#include "field.hpp"
#include "platforms.hpp"
#include "tricks.hpp"

namespace topple {

using namespace parlor;

namespace {

/// How quickly a balloon gains speed. A tap moves it a little, for fine aim.
constexpr float balloon_acceleration = 1300;

}  // namespace

void Tower::on_create() {
    Field& field = scene<Field>();
    lane_ = position().x;
    platform_ = field.spawn({.position = {lane_, 0}, .layer = layer::platforms});
    field.arena.add_platform(platform_);
    next_ = &deal_piece();
}

void Tower::on_destroy() { platform_.destroy(); }

Vec2 Tower::deck_position() const {
    const Actor& deck = platform_.get<Platform>()->deck();
    return deck ? deck.position() : Vec2{lane_, 0};
}

Vec2 Tower::deck_velocity() const {
    const Actor& deck = platform_.get<Platform>()->deck();
    return deck ? deck.velocity() : Vec2{};
}

void Tower::on_update(Context& ctx) {
    const Controls controls = read_controls(ctx);
    fly(controls.move, ctx.dt());
    grace_ = std::max(grace_ - ctx.dt(), 0.0f);
    if (!scene<Field>().is_contested()) {
        held_ = nullptr;
        return;
    }
    if (controls.trick && trick_) use_trick();
    if (is_out()) {
        add_charge(ctx.dt() / revenge_time);
    } else {
        handle_piece(controls, ctx.dt());
    }
}

Controls Tower::read_controls(Context& ctx) {
    if (!seat_.is_manned(ctx.input())) return bot_.play(*this, ctx.random(), ctx.dt());
    const PlayerInput input = ctx.input().player(seat_.player);
    return {input.axis("steer").x, input.pressed("rotate"), input.pressed("drop"), input.pressed("trick")};
}

void Tower::fly(float move, float dt) {
    const float wanted = move * balloon_speed;
    const bool is_speeding_up = wanted * speed_ >= 0 && math::abs(wanted) > math::abs(speed_);
    speed_ = math::approach(speed_, wanted, balloon_acceleration * (is_speeding_up ? 1.0f : 4.0f) * dt);
    push_balloon(speed_ * dt);

    // A line as wide as the deck comes down from the balloon, and stops on the tower's highest point.
    const Vec2 middle{deck_position().x, position().y};
    const Vec2 half_width{deck_size.x * 0.6f, 0};
    const std::optional<Hit> hit = scene().collisions().cast(LineSegment{middle - half_width, middle + half_width},
                                                             {0, -middle.y}, {.mask = group::tower});
    // The piece that has just been dropped is no part of the tower until it has had time to land.
    const bool is_landing = held_ == nullptr && timer_ > reload_time / 3 && !is_out();
    if (!is_landing) top_ = std::min(hit ? hit->point.y : 0, -deck_height);
    const float height = is_out() ? -deck_height - 2 * drop_height : top_ - drop_height;
    set_position({position().x, math::lerp(position().y, height, height < position().y ? 0.15f : 0.04f)});
}

void Tower::push_balloon(float distance) {
    set_position({math::clamp(position().x + distance, lane_ - balloon_range, lane_ + balloon_range), position().y});
}

void Tower::handle_piece(const Controls& controls, float dt) {
    timer_ -= dt;
    if (held_ == nullptr) {
        if (timer_ > 0) return;
        take_next_piece();
    }
    Field& field = scene<Field>();
    if (controls.rotate) {
        ++turns_;
        field.play(field.game.sounds.tick, position());
    }
    shown_angle_ = math::lerp(shown_angle_, static_cast<float>(turns_) * math::pi / 2, 0.4f);
    const CollisionShape shape = held_->shapes[quarter_turns()].moved(position());
    const std::optional<Hit> landing = field.collisions().cast(shape, {0, -position().y}, {.mask = group::tower});
    fall_ = landing ? landing->distance : -position().y;
    if (controls.drop || timer_ <= 0) drop_piece();
}

/// Picks a piece that the tower has come far enough for, and has not had lately.
const PieceKind& Tower::deal_piece() {
    for (;;) {
        const PieceKind& kind = pieces_.pick(scene<Field>().game.piece_kinds);
        if (kind.first_drop > pieces_dealt_ || std::ranges::count(latest_, &kind) > 0) continue;
        latest_[pieces_dealt_++ % latest_.size()] = &kind;
        return kind;
    }
}

void Tower::take_next_piece() {
    const Field& field = scene<Field>();
    held_ = next_;
    next_ = &deal_piece();
    turns_ = 0;
    shown_angle_ = 0;
    timer_ = hold_time_ = math::lerp(longest_hold, shortest_hold, field.pace());
}

void Tower::drop_piece() {
    Field& field = scene<Field>();
    const float angle = static_cast<float>(quarter_turns()) * math::pi / 2;
    field.spawn<Piece>({.position = position(), .rotation = angle, .layer = layer::pieces}, *held_, actor(),
                       teams[team_].color, is_sticky_);
    field.play(field.game.sounds.drop, position());
    held_ = nullptr;
    is_sticky_ = false;
    timer_ = reload_time;
    add_charge(1.0f / drops_for_a_trick);
}

void Tower::add_charge(float amount) {
    if (trick_) return;
    charge_ += amount;
    if (charge_ < 0.999f) return;
    // A player who is out has nothing to glue.
    const Trick last = is_out() ? Trick::blow : Trick::glue;
    give_trick(static_cast<Trick>(context().random().integer(0, static_cast<int>(last))));
}

void Tower::give_trick(Trick trick) {
    Field& field = scene<Field>();
    trick_ = trick;
    charge_ = 0;
    field.play(field.game.sounds.trick_ready, position());
    rumble(0.2f);
}

void Tower::use_trick() {
    Field& field = scene<Field>();
    const Vec2 balloon = position() - Vec2{0, 90};
    if (trick_ == Trick::glue) {
        is_sticky_ = true;
        field.play(field.game.sounds.glue, position());
    } else if (trick_ == Trick::blow) {
        field.spawn<Gust>({.position = {lane_, field.highest_top() - drop_height}, .layer = layer::effects}, actor());
        field.play(field.game.sounds.gust, position());
    } else if (const Tower* rival = field.tallest_rival_of(*this)) {
        field.spawn<Ball>({.position = balloon, .layer = layer::pieces},
                          Vec2{rival->deck_position().x, rival->top() + cell});
        field.play(field.game.sounds.toss, position());
    }
    trick_.reset();
}

void Tower::lose_piece() {
    Field& field = scene<Field>();
    if (is_out() || is_in_grace() || !field.is_contested()) return;
    --hearts_;
    grace_ = grace_time;
    if (is_out()) return knock_out();
    field.play(field.game.sounds.heart_lost, position());
    field.shake(0.5f);
    rumble(0.6f);
}

void Tower::knock_out() {
    Field& field = scene<Field>();
    platform_.get<Platform>()->collapse();
    held_ = nullptr;
    trick_.reset();
    charge_ = 0;
    field.play(field.game.sounds.collapse, position());
    field.shake(1);
    rumble(1);
    field.on_knock_out(*this);
}

void Tower::rumble(float strength) const {
    if (seat_.is_manned(context().input()))
        context().rumble(seat_.player, {.seconds = strength / 2, .low = strength, .high = 0.3f});
}

}  // namespace topple
