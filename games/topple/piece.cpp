#include "piece.hpp"

#include <algorithm>

#include "field.hpp"

namespace topple {

using namespace parlor;

namespace {

constexpr float sinking_speed = 70;
constexpr std::size_t most_blobs = 4;
/// A knock that changes a piece's speed by less than this makes no sound.
constexpr float softest_knock = 40;

const ParticleSpec spray{.area = {40, 0},
                         .direction = {-2.1f, -1.05f},
                         .speed = {120, 340},
                         .lifetime = {0.5f, 0.9f},
                         .gravity = {0, gravity},
                         .shape = ParticleShape::round,
                         .size = {9, 3},
                         .color = Color::white.with_alpha(220)};

const ParticleSpec dust{.speed = {30, 90},
                        .lifetime = {0.25f, 0.45f},
                        .drag = 4,
                        .shape = ParticleShape::round,
                        .size = {9, 1},
                        .color = Color::white.with_alpha(170)};

}  // namespace

void Sinker::on_update(Context& /*ctx*/) {
    if (has_sunk_) return set_velocity(lerp(velocity(), {0, sinking_speed}, 0.2f));
    if (position().y < 0) return;
    has_sunk_ = true;
    set_lifetime(Seconds{1.2f});
    Field& field = scene<Field>();
    field.particles(layer::effects).emit({position().x, 0}, spray, 22);
    field.play(field.game.sounds.splash, position());
    on_sink();
}

void Piece::on_create() {
    dropped_at_ = rotation();
    add_collider(kind_.shapes[0], {.member_of = group::tower});
    mass_ = add_rigid_body({.friction = friction, .angular_damping = 0.6f}).mass();
}

void Piece::on_collision_enter(const Collision& collision) {
    if (has_sunk()) return;
    Field& field = scene<Field>();
    const float knock = collision.impulse / mass_;
    if (knock > softest_knock) {
        field.play(field.game.sounds.thud, position(), std::min(knock / 300, 1.0f),
                   context().random().between(0.8f, 1.25f));
        field.particles(layer::effects).emit(collision.point, dust, 4);
    }
    const bool is_building = (collision.theirs.options().member_of & group::tower) != 0;
    if (is_sticky_ && is_building && collision.other && blobs_.size() < most_blobs)
        stick_to(collision.other, collision.point);
}

void Piece::stick_to(const Actor& other, Vec2 point) {
    Field& field = scene<Field>();
    field.physics().add_weld_joint(*this, other, {.anchor = point});
    blobs_.push_back((point - position()).rotated(-rotation()));
    field.play(field.game.sounds.glue, point);
}

void Piece::on_sink() {
    if (tower_) tower_.get<Tower>()->lose_piece();
}

void Piece::on_draw(Renderer& r) const {
    constexpr int blink_interval = 200;
    Mood mood = age() % blink_interval > blink_interval - 8 ? Mood::blinking : Mood::calm;
    if (velocity().y > 60 || math::abs(spin()) > 0.35f) mood = Mood::scared;
    scene<Field>().game.art.draw_piece(r, kind_, is_sticky_ ? palette::slime : color_, mood, dropped_at_);
    for (const Vec2 blob : blobs_) {
        r.fill_circle(blob, 8, palette::ink);
        r.fill_circle(blob, 6.5f, palette::slime);
    }
}

}  // namespace topple
