// The Renderer's shapes, beside Cairo. Their hard forms are those of pixel art.
#include "features/cairo_jobs.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

using DrawShape = void (*)(Renderer& r, const Spot& spot);
using DrawCairoShape = void (*)(cairo_t* cairo, const Spot& spot);

Feature shape(const std::string& name, bool is_smooth, DrawShape draw, DrawCairoShape draw_with_cairo) {
    const auto ours = [=](int count) {
        Draw all = [draw, spots = spots_in(count)](Renderer& r) {
            for (const Spot& spot : spots) draw(r, spot);
        };
        return drawing([&](Graphics&) { return all; }, is_smooth);
    };
    const auto theirs = [=](int count) { return drawing_with_cairo(count, is_smooth, draw_with_cairo); };
    return {"draw-" + name, "shapes", 20, 2000, ours, "Cairo", theirs, as_fast(2)};
}

/// Cairo is fastest with a box of whole pixels.
void add_box(cairo_t* cairo, Rect box) {
    cairo_rectangle(cairo, math::round(box.x), math::round(box.y), math::round(box.w), math::round(box.h));
}

void add_disc(cairo_t* cairo, const Spot& s) { cairo_arc(cairo, s.at.x, s.at.y, s.size / 2, 0, math::tau); }

void stroke(cairo_t* cairo, float width) {
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

std::array<Vec2, 6> arrowhead(const Spot& spot) {
    std::array<Vec2, 6> corners{{{1, 0}, {0, 0.7f}, {-0.8f, 0.6f}, {-0.3f, 0}, {-0.8f, -0.6f}, {0, -0.7f}}};
    const Vec2 way = Vec2::from_angle(spot.angle) * spot.size;
    for (Vec2& corner : corners) corner = spot.at + way * corner.x + way.perpendicular() * corner.y;
    return corners;
}

Vec2 far_end(const Spot& spot) { return spot.at + Vec2::from_angle(spot.angle) * 4 * spot.size; }

void add_line(cairo_t* cairo, const Spot& s) {
    cairo_move_to(cairo, s.at.x, s.at.y);
    cairo_line_to(cairo, far_end(s).x, far_end(s).y);
}

VectorPath swoosh(const Spot& s) {
    return VectorPath().move_to(s.at).cubic_to(s.at + Vec2{40, 0}, s.at + Vec2{0, 40}, far_end(s));
}

void add_swoosh(cairo_t* cairo, const Spot& s) {
    cairo_move_to(cairo, s.at.x, s.at.y);
    cairo_curve_to(cairo, s.at.x + 40, s.at.y, s.at.x, s.at.y + 40, far_end(s).x, far_end(s).y);
}

/// Fills the path with a gradient from a colour to nothing.
void fill_fading(cairo_t* cairo, cairo_pattern_t* gradient, Color c) {
    cairo_pattern_add_color_stop_rgba(gradient, 0, c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0);
    cairo_pattern_add_color_stop_rgba(gradient, 1, 0, 0, 0, 0);
    cairo_set_source(cairo, gradient);
    cairo_fill(cairo);
    cairo_pattern_destroy(gradient);
}

void add_rounded_box(cairo_t* cairo, Rect box, float radius) {
    const Rect inner = box.grown(-radius);
    constexpr float quarter = math::pi / 2;
    cairo_arc(cairo, inner.end().x, inner.y, radius, -quarter, 0);
    cairo_arc(cairo, inner.end().x, inner.end().y, radius, 0, quarter);
    cairo_arc(cairo, inner.x, inner.end().y, radius, quarter, 2 * quarter);
    cairo_arc(cairo, inner.x, inner.y, radius, 2 * quarter, 3 * quarter);
}

}  // namespace

Features shape_features() {
    constexpr bool hard = false;
    constexpr bool smooth = true;
    const DrawShape radial = [](Renderer& r, const Spot& s) {
        r.fill_radial_gradient(s.at, s.size / 2, s.color, Color::transparent);
    };
    const DrawCairoShape radial_with_cairo = [](cairo_t* c, const Spot& s) {
        add_disc(c, s);
        fill_fading(c, cairo_pattern_create_radial(s.at.x, s.at.y, 0, s.at.x, s.at.y, s.size / 2), s.color);
    };
    const DrawShape ring = [](Renderer& r, const Spot& s) { r.stroke_circle(s.at, s.size / 2 + 1, s.color, 2); };
    const DrawCairoShape ring_with_cairo = [](cairo_t* c, const Spot& s) { add_disc(c, s), stroke(c, 2); };
    return {
        shape(
            "rects", hard, [](Renderer& r, const Spot& s) { r.fill_rect(s.box(), s.color); },
            [](cairo_t* c, const Spot& s) { add_box(c, s.box()), cairo_fill(c); }),
        shape(
            "frames", hard, [](Renderer& r, const Spot& s) { r.stroke_rect(s.box(), s.color, 2); },
            [](cairo_t* c, const Spot& s) { add_box(c, s.box().grown(-1)), stroke(c, 2); }),
        shape(
            "discs", hard, [](Renderer& r, const Spot& s) { r.fill_circle(s.at, s.size / 2, s.color); },
            [](cairo_t* c, const Spot& s) { add_disc(c, s), cairo_fill(c); }),
        shape("rings", hard, ring, ring_with_cairo),
        shape(
            "lines", hard, [](Renderer& r, const Spot& s) { r.line(s.at, far_end(s), s.color); },
            [](cairo_t* c, const Spot& s) { add_line(c, s), stroke(c, 1); }),
        shape(
            "polygons", hard, [](Renderer& r, const Spot& s) { r.fill_polygon(arrowhead(s), s.color); },
            [](cairo_t* c, const Spot& s) {
                for (const Vec2 corner : arrowhead(s)) cairo_line_to(c, corner.x, corner.y);
                cairo_fill(c);
            }),
        shape(
            "gradients", hard,
            [](Renderer& r, const Spot& s) { r.fill_gradient(s.box(), s.color, Color::transparent); },
            [](cairo_t* c, const Spot& s) {
                add_box(c, s.box());
                fill_fading(c, cairo_pattern_create_linear(0, s.at.y, 0, s.at.y + s.size), s.color);
            }),
        shape("radials", hard, radial, radial_with_cairo),
        shape("soft-radials", smooth, radial, radial_with_cairo),
        shape("soft-rings", smooth, ring, ring_with_cairo),
        shape(
            "rounded", smooth, [](Renderer& r, const Spot& s) { r.fill_rounded_rect(s.box(), 4, s.color); },
            [](cairo_t* c, const Spot& s) { add_rounded_box(c, s.box(), 4), cairo_fill(c); }),
        shape(
            "curves", smooth, [](Renderer& r, const Spot& s) { r.stroke_path(swoosh(s), s.color, {.width = 3}); },
            [](cairo_t* c, const Spot& s) { add_swoosh(c, s), stroke(c, 3); }),
        shape(
            "dashes", smooth,
            [](Renderer& r, const Spot& s) {
                r.stroke_path(swoosh(s), s.color, {.width = 3, .cap = LineCap::round, .dashes = {7}});
            },
            [](cairo_t* c, const Spot& s) {
                const double dash = 7;
                cairo_set_dash(c, &dash, 1, 0);
                cairo_set_line_cap(c, CAIRO_LINE_CAP_ROUND);
                add_swoosh(c, s), stroke(c, 3);
            }),
        shape(
            "brushes", smooth,
            [](Renderer& r, const Spot& s) {
                r.fill_path(VectorPath().add_circle(s.at, s.size / 2),
                            Brush::linear_gradient(s.at, s.box().end(), {{0, s.color}, {1, Color::transparent}}));
            },
            [](cairo_t* c, const Spot& s) {
                add_disc(c, s);
                fill_fading(c, cairo_pattern_create_linear(s.at.x, s.at.y, s.box().end().x, s.box().end().y), s.color);
            }),
        shape(
            "masks", smooth,
            [](Renderer& r, const Spot& s) {
                r.with_mask([&] { r.fill_circle(s.at, s.size / 2, Color::white); },
                            [&] { r.fill_rect(s.box(), s.color); });
            },
            [](cairo_t* c, const Spot& s) {
                add_disc(c, s), cairo_clip(c);
                add_box(c, s.box()), cairo_fill(c);
                cairo_reset_clip(c);
            }),
    };
}

}  // namespace bench
