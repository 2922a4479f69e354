// How a Tower's balloon and held piece are drawn. (0, 0) is the middle of that piece.
#include "field.hpp"
#include "tower.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

constexpr float string_length = 58;

}  // namespace

void Tower::on_draw(Renderer& r) const {
    if (held_ != nullptr) draw_guide(r);
    draw_balloon(r);
    if (held_ == nullptr) return;

    const float arrival = ease(Ease::out_back, (hold_time_ - timer_) / 0.2f);
    const bool is_slipping = timer_ < 0.7f;
    const float tremble = is_slipping ? 0.05f * math::sin(timer_ * 60) : 0;
    r.with_transform({.rotation = shown_angle_ + tremble, .scale = arrival}, [&] {
        scene<Field>().game.art.draw_piece(r, *held_, is_sticky_ ? slime : teams[team_].color,
                                           is_slipping ? Mood::scared : Mood::calm, shown_angle_);
    });
}

/// Shows where the piece would land.
void Tower::draw_guide(Renderer& r) const {
    const Rect bounds = held_->shapes[quarter_turns()].bounds();
    r.fill_gradient({bounds.x, 0, bounds.w, fall_}, Color::white.faded(0), Color::white.faded(0.22f));
    r.with_transform({.position = {0, fall_}, .rotation = static_cast<float>(quarter_turns()) * math::pi / 2}, [&] {
        r.fill_polygon(held_->outline, Color::white.faded(0.3f));
        r.stroke_polygon(held_->outline, Color::white.faded(0.9f), 1.5f);
    });
}

void Tower::draw_balloon(Renderer& r) const {
    const Field& field = scene<Field>();
    const float time = field.time() + static_cast<float>(team_);
    const float lean = speed_ / balloon_speed * 0.2f + 0.04f * math::sin(time * 1.7f);
    const Vec2 knot = Vec2{0, -string_length}.rotated(lean);
    r.line(held_ != nullptr ? Vec2{} : knot / 2, knot, ink.faded(0.7f), 1.5f);
    r.with_transform({.position = knot, .rotation = lean}, [&] {
        field.game.art.draw_balloon(r, teams[team_].color.faded(is_out() ? 0.45f : 1));
        if (held_ != nullptr) {
            const float left = timer_ / hold_time_;
            r.stroke_arc(Art::balloon_center, 37, -math::pi / 2, math::tau * left - math::pi / 2,
                         timer_ < 1 ? rose : cream.faded(0.8f), 3);
        }
        if (trick_) {
            field.game.art.draw_trick(r, Art::balloon_center - Vec2{0, 2}, *trick_, 1 + 0.07f * math::sin(time * 8));
        } else {
            field.game.art.draw_badge(r, Art::balloon_center - Vec2{0, 2}, seat_.is_manned(context().input()));
        }
    });
}

}  // namespace topple
