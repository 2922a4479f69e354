#include "platforms.hpp"

#include "field.hpp"
#include "piece.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

constexpr float swell_period = 4.5f;
/// How far below the surface the supports are drawn.
constexpr float sea_bed = 70;
constexpr std::array<float, 2> sides{-1, 1};

constexpr float spring_spread = 58;
constexpr float spring_foot = -22;
constexpr float rope_spread = deck_size.x / 2 - 6;
constexpr float rope_top = -deck_height - 120;
constexpr float wheel_radius = 13;
constexpr float rail_level = -deck_height + deck_size.y / 2 + 2 * wheel_radius - 6;

/// Draws a beam with an outline.
void draw_beam(Renderer& r, Vec2 from, Vec2 to, float width, Color color) {
    const Vec2 overhang = (to - from).normalized() * 2;
    r.line(from - overhang, to + overhang, ink, width + 4);
    r.line(from, to, color, width);
}

void draw_disc(Renderer& r, Vec2 center, float radius, Color color) {
    r.fill_circle(center, radius, ink);
    r.fill_circle(center, radius - 2, color);
}

void draw_spring(Renderer& r, Vec2 from, Vec2 to) {
    std::array<Vec2, 12> coil;
    for (std::size_t i = 0; i < coil.size(); ++i) {
        const bool is_end = i == 0 || i + 1 == coil.size();
        const float aside = is_end ? 0 : sides[i % 2] * 9;
        coil[i] = lerp(from, to, static_cast<float>(i) / (coil.size() - 1)) + Vec2{aside, 0};
    }
    r.polyline(coil, ink, 3);
}

}  // namespace

void Platform::on_create() {
    deck_ = scene().spawn({.position = position() - Vec2{0, deck_height}, .layer = layer::pieces});
    deck_.add_rounded_rect(deck_size + Vec2{2, 2}, 5, ink);
    deck_.add_rounded_rect(deck_size - Vec2{2, 2}, 3, wood);
    deck_.add_rounded_rect({deck_size.x - 10, 3}, 1.5f, cream.faded(0.5f), {.offset = {0, -3.5f}});
    deck_.add_collider(Rect::centered({}, deck_size), {.member_of = group::tower});
    deck_.add_rigid_body({.mass = deck_mass, .friction = friction, .linear_damping = 0.5f, .can_sleep = false});
    deck_.add<Sinker>();
    joints_ = make_joints();
}

void Platform::on_update(Context& /*ctx*/) {
    if (!is_standing()) return;
    const Field& field = scene<Field>();
    sway(math::sin(field.time() * math::tau / swell_period) * math::lerp(0.45f, 1, field.pace()));
}

void Platform::collapse() {
    for (const Joint& joint : joints_) joint.destroy();
    joints_.clear();
    deck_.set_spin(position().x < 0 ? -2 : 2);
}

Vec2 Platform::on_deck(Vec2 point) const { return deck_.position() - position() + point.rotated(deck_.rotation()); }

std::vector<Joint> Seesaw::make_joints() {
    Physics& physics = scene().physics();
    std::vector<Joint> joints{physics.add_revolute_joint(*this, deck(), {.limits = JointLimits{-0.3f, 0.3f}})};
    for (const float side : sides) {
        joints.push_back(
            physics.add_distance_joint(*this, deck(),
                                       {.first_anchor = position() + Vec2{side * spring_spread, spring_foot},
                                        .second_anchor = deck().position() + Vec2{side * spring_spread, 0},
                                        .spring = JointSpring{.frequency = 1.2f, .damping_ratio = 0.9f}}));
    }
    return joints;
}

void Seesaw::sway(float swell) { deck().rigid_body().apply_torque(swell * deck_mass * 22000); }

void Seesaw::on_draw(Renderer& r) const {
    for (const float side : sides) {
        const Vec2 foot{side * spring_spread, spring_foot};
        draw_spring(r, foot, is_standing() ? on_deck({foot.x, 0}) : foot - Vec2{0, 40});
        draw_beam(r, foot, {foot.x, sea_bed}, 12, dark_wood);
    }
    const std::array<Vec2, 3> trestle{{{0, -deck_height}, {26, spring_foot}, {-26, spring_foot}}};
    r.fill_polygon(trestle, steel);
    r.stroke_polygon(trestle, ink, 2);
    draw_beam(r, {-74, spring_foot}, {74, spring_foot}, 10, dark_wood);
}

std::vector<Joint> Swing::make_joints() {
    const auto add_rope = [&](float x) {
        return scene().physics().add_rope_joint(
            *this, deck(),
            {.first_anchor = position() + Vec2{x, rope_top}, .second_anchor = deck().position() + Vec2{x, 0}});
    };
    return {add_rope(-rope_spread), add_rope(rope_spread)};
}

void Swing::sway(float swell) { deck().rigid_body().apply_force({swell * deck_mass * 150, 0}); }

void Swing::on_draw(Renderer& r) const {
    for (const float side : sides) {
        const Vec2 hook{side * rope_spread, rope_top};
        const Vec2 top{side * (rope_spread + 46), rope_top};
        r.line(hook, is_standing() ? on_deck({hook.x, 0}) : hook + Vec2{0, 50}, cream, 2.5f);
        draw_beam(r, top, {top.x, sea_bed}, 7, dark_wood);
        draw_beam(r, top + Vec2{side * 6, 0}, hook, 6, dark_wood);
        draw_disc(r, hook, 6, steel);
    }
}

std::vector<Joint> Trolley::make_joints() {
    return {
        scene().physics().add_prismatic_joint(*this, deck(), {.limits = JointLimits{-50, 50}, .motor = JointMotor{}})};
}

void Trolley::sway(float swell) {
    // The motor heads for a place, so that the deck never drifts along its rail.
    first_joint().set_motor(JointMotor{.speed = (swell * 60 - on_deck({}).x) * 2});
}

void Trolley::on_draw(Renderer& r) const {
    for (const float side : sides) {
        draw_beam(r, {side * 44, rail_level}, {-side * 44, 10}, 4, dark_wood);
        draw_beam(r, {side * 44, rail_level}, {side * 44, sea_bed}, 10, dark_wood);
    }
    draw_beam(r, {-120, rail_level + 3}, {120, rail_level + 3}, 5, steel);
    if (!is_standing()) return;
    for (const float side : sides) {
        const Vec2 axle{on_deck({side * 52, 0}).x, rail_level - wheel_radius};
        const Vec2 spoke = Vec2::from_angle(axle.x / wheel_radius) * (wheel_radius - 2);
        draw_disc(r, axle, wheel_radius, gold);
        r.line(axle - spoke, axle + spoke, ink, 2);
        r.line(axle - spoke.perpendicular(), axle + spoke.perpendicular(), ink, 2);
    }
}

std::vector<Joint> Stalk::make_joints() {
    return {scene().physics().add_weld_joint(
        *this, deck(),
        {.anchor = position() - Vec2{0, 20}, .spring = JointSpring{.frequency = 3.2f, .damping_ratio = 1}})};
}

void Stalk::sway(float swell) { deck().rigid_body().apply_force({swell * deck_mass * 500, 0}); }

void Stalk::on_draw(Renderer& r) const {
    constexpr auto green = Color::hex("58b878");
    const Vec2 top = is_standing() ? on_deck({}) : Vec2{8, -55};
    const std::array<Vec2, 4> stem{{{0, sea_bed}, {0, 0}, {top.x * 0.35f, top.y / 2}, top}};
    for (const float side : sides) {
        r.with_transform({.position = stem[2] + Vec2{0, side * 8 + 14}, .rotation = -side * 0.5f}, [&] {
            r.fill_ellipse({side * 26, 0}, {24, 10}, ink);
            r.fill_ellipse({side * 26, 0}, {22, 8}, green);
        });
    }
    r.spline(stem, ink, 20);
    r.spline(stem, green, 16);
}

}  // namespace topple
