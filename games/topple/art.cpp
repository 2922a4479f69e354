#include "art.hpp"

#include <algorithm>

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

void draw_outlined(Renderer& r, const VectorPath& path, const Transform& place, Color color) {
    r.with_transform(place, [&] {
        r.fill_path(path, color);
        r.stroke_path(path, ink, {.width = 2, .join = LineJoin::round});
    });
}

void draw_face(Renderer& r, Mood mood) {
    for (const Vec2 eye : {Vec2{-5.5f, -2}, Vec2{5.5f, -2}}) {
        if (mood == Mood::blinking) {
            r.line(eye - Vec2{3, 0}, eye + Vec2{3, 0}, ink, 1.8f);
            continue;
        }
        if (mood == Mood::scared) r.fill_circle(eye, 5, Color::white);
        r.fill_circle(eye, mood == Mood::scared ? 1.9f : 2.6f, ink);
    }
    if (mood == Mood::scared) {
        r.fill_ellipse({0, 6}, {2.6f, 3.2f}, ink);
    } else {
        r.stroke_arc({0, 1.5f}, 4.5f, 0.4f, math::pi - 0.4f, ink, 1.6f);
    }
}

}  // namespace

Art::Art() {
    balloon_.move_to({0, -5}).cubic_to({-12, -9}, {-27, -22}, {-27, -39}).arc({0, -39}, 27, math::pi, math::tau);
    balloon_.cubic_to({27, -22}, {12, -9}, {0, -5}).line_to({-4, 0}).line_to({4, 0}).close();
    for (int point = 0; point < 10; ++point)
        star_.line_to(Vec2{0, point % 2 == 0 ? -17.0f : -8.0f}.rotated(math::tau * static_cast<float>(point) / 10));
    star_.close();
    heart_.move_to({0, 10}).cubic_to({-19, -3}, {-7, -16}, {0, -5}).cubic_to({7, -16}, {19, -3}, {0, 10}).close();
    crown_.move_to({-9, 8}).line_to({-12, -6}).line_to({-5, -1}).line_to({0, -9}).line_to({5, -1});
    crown_.line_to({12, -6}).line_to({9, 8}).close();
    droplet_.move_to({0, -14}).quadratic_to({10, -3}, {10, 3}).arc({0, 3}, 10, 0, math::pi);
    droplet_.quadratic_to({-10, -3}, {0, -14}).close();
    wind_.move_to({-12, -4}).arc({2, -8}, 4, math::pi / 2, -math::pi);
    wind_.move_to({-12, 1}).arc({9, -2.5f}, 3.5f, math::pi / 2, -math::pi / 2);
    wind_.move_to({-9, 6}).arc({3, 9.5f}, 3.5f, -math::pi / 2, math::pi * 0.8f);
}

void Art::draw_piece(Renderer& r, const PieceKind& kind, Color color, Mood mood, float upright_at) const {
    r.fill_polygon(kind.outline, color);
    // A lighter rim lies just inside the outline.
    for (std::size_t i = 0; i < kind.outline.size(); ++i) {
        const Vec2 from = kind.outline[i];
        const Vec2 to = kind.outline[(i + 1) % kind.outline.size()];
        const Vec2 along = (to - from).normalized();
        const Vec2 inward = along.perpendicular();
        const Color rim = inward.y + inward.x / 2 > 0 ? Color::white.faded(0.4f) : ink.faded(0.16f);
        r.line(from + inward * 2.5f + along * 3, to + inward * 2.5f - along * 3, rim, 3);
    }
    r.stroke_polygon(kind.outline, ink, 2);
    r.with_transform({.position = kind.face, .rotation = -upright_at}, [&] { draw_face(r, mood); });
}

void Art::draw_balloon(Renderer& r, Color color) const {
    draw_outlined(r, balloon_, {}, color);
    r.stroke_arc({0, -39}, 22, 3.6f, 4.4f, Color::white.faded(0.55f * static_cast<float>(color.a) / 255), 4);
}

void Art::draw_badge(Renderer& r, Vec2 at, bool is_person) const {
    if (is_person) return draw_outlined(r, star_, {.position = at}, cream);
    const Color color = ink.faded(0.5f);
    r.stroke_rounded_rect(Rect::centered(at + Vec2{0, 3}, {24, 18}), 5, color, 2);
    r.line(at - Vec2{0, 6}, at - Vec2{0, 10}, color, 2);
    for (const Vec2 dot : {Vec2{-5, 2}, Vec2{5, 2}, Vec2{0, -12}}) r.fill_circle(at + dot, 2.3f, color);
}

void Art::draw_ball(Renderer& r, float radius) const {
    r.fill_circle({}, radius, cream);
    for (int stripe = 0; stripe < 3; ++stripe) {
        const float angle = math::tau * static_cast<float>(stripe) / 3;
        r.fill_pie({}, radius, angle, angle + math::tau / 5, std::array{rose, gold, azure}[stripe]);
    }
    r.fill_circle({}, radius / 4, cream);
    r.stroke_circle({}, radius + 1, ink, 2);
}

void Art::draw_heart(Renderer& r, Vec2 at, Color color, float scale) const {
    draw_outlined(r, heart_, {.position = at, .scale = scale}, color);
}

void Art::draw_crown(Renderer& r, Vec2 at, Color color, float scale) const {
    draw_outlined(r, crown_, {.position = at, .scale = scale}, color);
}

void Art::draw_trick(Renderer& r, Vec2 at, Trick trick, float scale) const {
    r.with_transform({.position = at, .scale = scale}, [&] {
        r.fill_circle({}, 18, cream);
        switch (trick) {
        case Trick::bump: return draw_ball(r, 12);
        case Trick::blow: return r.stroke_path(wind_, azure, {.width = 2.6f, .cap = LineCap::round});
        case Trick::glue: return draw_outlined(r, droplet_, {}, slime);
        }
    });
}

void write(Renderer& r, const Font& font, std::string_view text, Vec2 at, float scale, Color color) {
    font.draw(r, text, at,
              {.color = color, .scale = scale, .align = Align::center, .vertical_align = VerticalAlign::middle});
}

void write_heading(Renderer& r, const Font& font, std::string_view text, Vec2 at, float scale, Color color) {
    font.draw(r, text, at,
              {.color = color,
               .scale = scale,
               .align = Align::center,
               .vertical_align = VerticalAlign::middle,
               .outline = ink,
               .outline_width = 0.6f + 1.6f / std::max(scale, 1.0f)});
}

}  // namespace topple
