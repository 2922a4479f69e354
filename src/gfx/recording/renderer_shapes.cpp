// Rectangles, ellipses, polygons, gradients and panels.
#include "gfx/paths/brushes.hpp"
#include "gfx/paths/flatten.hpp"
#include "gfx/recording/box_batch.hpp"
#include "gfx/recording/path.hpp"
#include "gfx/recording/recorder.hpp"
#include "gfx/shading.hpp"
#include "gfx/soft/disc_area.hpp"
#include "parlor/core/math.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// A rectangle whose corners may be rounded. With radii of half its size, it is an ellipse.
struct RoundedRect {
    Point from;
    Point to;
    Point radii;

    static RoundedRect of(Rect rect, double radius = 0) {
        const Point start = Point::of(rect.position());
        radius = std::min(std::max(radius, 0.0), std::min(rect.w, rect.h) / 2.0);
        return {start, start + Point::of(rect.size()), {radius, radius}};
    }

    bool empty() const { return !(from.x < to.x && from.y < to.y); }
    bool is_square_cornered() const { return radii == Point{}; }

    RoundedRect shrunk(Point margin) const {
        return {from + margin, to - margin, {std::max(radii.x - margin.x, 0.0), std::max(radii.y - margin.y, 0.0)}};
    }
};

/// How many straight steps keep a quarter circle within about a tenth of a pixel.
int steps_per_quarter(const Matrix& to_target, Point radii) {
    const double pixels = std::max((to_target.x_axis * radii.x).length(), (to_target.y_axis * radii.y).length());
    return pixels < 16384 ? 2 + static_cast<int>(std::sqrt(pixels) * 2) : 258;
}

Point unit_vector(int step, int steps_in_quarter) {
    return Point::of(
        Vec2::from_angle(static_cast<float>(step) * (math::pi / 2) / static_cast<float>(steps_in_quarter)));
}

/// An outline for anti-aliasing. Its corners' points lie just outside their curves, so that it has the right area.
std::span<const Point> fine_outline_of(Recorder& recorder, const Matrix& to_target, const std::array<Point, 4>& centers,
                                       Point radii) {
    const double pixels = std::max((to_target.x_axis * radii.x).length(), (to_target.y_axis * radii.y).length());
    const int steps = pixels < 4e6 ? 2 + static_cast<int>(std::sqrt(pixels) * 2.2) : 4402;
    const double angle = double{math::pi} / 2 / steps;
    // The rotation is repeated for each point, so a large curve would spiral if its length were 1 only as a float.
    Point unit = Matrix::turning(static_cast<float>(angle / 2)).x_axis;
    if (pixels > 1000) unit = unit * (1 / unit.length());
    const Matrix half_step{unit, {-unit.y, unit.x}};
    const Matrix step = half_step * half_step;
    // Where straight sides lie between the corners, the ends of those are points too.
    const int ends = centers[0] == centers[2] ? 0 : 1;
    const int each = steps + 2 * ends;
    recorder.scratch.resize(4 * static_cast<std::size_t>(each));
    const auto place = [&](int index, Point turn) {
        for (int corner = 0; corner < 4; ++corner, turn = {-turn.y, turn.x})
            recorder.scratch[corner * each + index] =
                to_target(centers[corner] + Point{turn.x * radii.x, turn.y * radii.y});
    };
    Point turn = half_step.x_axis * (1 + angle * angle / 12);
    for (int index = 0; index < steps; ++index, turn = step.direction(turn)) place(ends + index, turn);
    if (ends != 0) {
        place(0, {1, 0});
        place(each - 1, {0, 1});
    }
    return recorder.scratch;
}

std::span<const Point> outline_of(Recorder& recorder, const Matrix& to_target, const RoundedRect& rect) {
    const RoundedRect core = rect.shrunk(rect.radii);
    const std::array centers{core.to, Point{core.from.x, core.to.y}, core.from, Point{core.to.x, core.from.y}};
    if (recorder.state.is_smooth && !rect.is_square_cornered())
        return fine_outline_of(recorder, to_target, centers, rect.radii);
    const int steps = rect.is_square_cornered() ? 0 : steps_per_quarter(to_target, rect.radii);
    recorder.scratch.resize(4 * static_cast<std::size_t>(steps + 1));
    for (int step = 0; step <= steps; ++step) {
        Point turn = step == steps ? Point{0, 1} : unit_vector(step, steps);
        for (int corner = 0; corner < 4; ++corner) {
            const Point offset{turn.x * rect.radii.x, turn.y * rect.radii.y};
            recorder.scratch[corner * (steps + 1) + step] = to_target(centers[corner] + offset);
            turn = {-turn.y, turn.x};
        }
    }
    return recorder.scratch;
}

/// Records `outer` less `inner`, which may be empty.
void add_frame(Recorder& recorder, const Matrix& to_target, const RoundedRect& outer, const RoundedRect& inner,
               Pixel color) {
    if (recorder.is_invisible(color) || outer.empty()) return;
    const auto is_crisp = [&](const RoundedRect& rect) {
        if (!recorder.state.softens_edges() || rect.empty()) return true;
        return is_on_grid(to_target(rect.from)) && is_on_grid(to_target(rect.to));
    };
    if (recorder.state.card == nullptr && to_target.is_axis_aligned() && outer.is_square_cornered() &&
        is_crisp(outer) && is_crisp(inner)) {
        const auto box_of = [&](const RoundedRect& rect) {
            return rect.empty() ? Box{} : recorder.state.clip.between(to_target(rect.from), to_target(rect.to));
        };
        for (const Box piece : box_of(outer).without(box_of(inner))) {
            if (!piece.empty()) recorder.add(piece, color);
        }
        return;
    }
    Path path(recorder);
    path.add(outline_of(recorder, to_target, outer), Path::Role::solid);
    if (!inner.empty()) path.add(outline_of(recorder, to_target, inner), Path::Role::hole);
    path.fill(color);
}

/// A thickness along each axis of the current space, of at least a pixel unless edges are soft.
Point visible_thickness(const DrawState& state, float thickness) {
    if (state.softens_edges()) return {thickness, thickness};
    const Matrix& m = state.to_target;
    return {std::max<double>(thickness, 1 / m.x_axis.length()), std::max<double>(thickness, 1 / m.y_axis.length())};
}

/// Whether it takes circles to circles.
bool keeps_shapes(const Matrix& m) {
    return m.y_axis == Point{-m.x_axis.y, m.x_axis.x} || m.y_axis == Point{m.x_axis.y, -m.x_axis.x};
}

/// Records an ellipse less a smaller one, unless a radius of that is 0 or less.
void add_ellipse(Recorder& recorder, Vec2 center, Point radii, Point hole_radii, Pixel color) {
    if (recorder.is_invisible(color) || !(radii.x > 0 && radii.y > 0)) return;
    if (!(hole_radii.x > 0 && hole_radii.y > 0)) hole_radii = {};
    Matrix to_target = recorder.state.to_target;
    to_target.origin = recorder.state.anchor(center);
    const Point scale{to_target.x_axis.length(), to_target.y_axis.length()};
    const Ellipse ellipse{
        to_target.origin, {radii.x * scale.x, radii.y * scale.y}, {hole_radii.x * scale.x, hole_radii.y * scale.y}};
    const bool is_soft = recorder.state.softens_edges();
    // A frame at a window's resolution has very slightly different scales across and down.
    const bool is_disc = hole_radii == Point{} && std::abs(ellipse.radii.x - ellipse.radii.y) < curve_tolerance &&
                         ellipse.radii.x >= SmoothDisc::least_radius && ellipse.radii.x <= SmoothDisc::most_radius;
    const bool is_skewed = !to_target.is_axis_aligned() && !(radii.x == radii.y && keeps_shapes(to_target));
    if (is_skewed || recorder.state.card != nullptr || (is_soft && !is_disc)) {
        add_frame(recorder, to_target, {radii * -1, radii, radii}, {hole_radii * -1, hole_radii, hole_radii}, color);
        return;
    }

    const Point reach = is_soft ? ellipse.radii + Point{0.5, 0.5} : ellipse.radii;
    const Box box = recorder.state.clip.between(ellipse.center - reach, ellipse.center + reach);
    if (box.empty()) return;
    Command& command = recorder.add(box, color);
    command.shape = is_soft ? Shape::smooth_disc : Shape::ellipse;
    command.shape_index = static_cast<std::uint32_t>(recorder.list.ellipses.size());
    recorder.list.ellipses.push_back(ellipse);
}

[[gnu::noinline]] void add_rect(Recorder& recorder, Rect rect, Color color) {
    const Pixel pixel = premultiply(color);
    if (recorder.is_invisible(pixel) || rect.empty()) return;
    const Matrix& m = recorder.state.to_target;
    const Point from = Point::of(rect.position());
    const Point to = from + Point::of(rect.size());
    if (!recorder.state.makes_boxes) {
        add_rectangle(recorder, m, from, to, pixel);
        return;
    }
    const auto place = [&](Point p) { return Point{p.x * m.x_axis.x, p.y * m.y_axis.y} + m.origin; };
    const Box box = recorder.state.clip.between(place(from), place(to));
    if (!box.empty()) recorder.add(box, pixel);
}

}  // namespace

void Renderer::clear(Color color) { recorder_.clear(premultiply(color)); }

void Renderer::fill_rect(Rect rect, Color color) {
    if (!BoxBatch(*this).add(rect, color)) add_rect(recorder_, rect, color);
}

void Renderer::stroke_rect(Rect rect, Color color, float thickness) {
    if (!(thickness > 0)) return;
    const RoundedRect outer = RoundedRect::of(rect);
    const RoundedRect inner = outer.shrunk(visible_thickness(recorder_.state, thickness));
    add_frame(recorder_, recorder_.state.to_target, outer, inner, premultiply(color));
}

void Renderer::panel(Rect rect, const PanelOptions& options) {
    if (rect.empty()) return;
    const Matrix& to_target = recorder_.state.to_target;
    const RoundedRect outer = RoundedRect::of(rect, options.corner_radius);
    const bool has_border = options.border_width > 0;
    const RoundedRect inner =
        has_border ? outer.shrunk(visible_thickness(recorder_.state, options.border_width)) : outer;
    // Two soft edges that meet would let the background through, so the fill reaches under an opaque border.
    const bool is_overlapped = has_border && options.border.a == 255 && recorder_.state.softens_edges();
    const RoundedRect filled = is_overlapped ? outer.shrunk((inner.from - outer.from) * 0.5) : inner;
    add_frame(recorder_, to_target, filled, {}, premultiply(options.fill));
    if (has_border) add_frame(recorder_, to_target, outer, inner, premultiply(options.border));
}

void Renderer::fill_rounded_rect(Rect rect, float radius, Color color) {
    if (!rect.empty())
        add_frame(recorder_, recorder_.state.to_target, RoundedRect::of(rect, radius), {}, premultiply(color));
}

void Renderer::stroke_rounded_rect(Rect rect, float radius, Color color, float thickness) {
    if (thickness > 0) panel(rect, {Color::transparent, color, thickness, radius});
}

void Renderer::fill_circle(Vec2 center, float radius, Color color) { fill_ellipse(center, {radius, radius}, color); }

void Renderer::fill_ellipse(Vec2 center, Vec2 radii, Color color) {
    add_ellipse(recorder_, center, Point::of(radii), {}, premultiply(color));
}

void Renderer::stroke_circle(Vec2 center, float radius, Color color, float thickness) {
    stroke_ellipse(center, {radius, radius}, color, thickness);
}

void Renderer::stroke_ellipse(Vec2 center, Vec2 radii, Color color, float thickness) {
    if (!(thickness > 0)) return;
    const Point outer = Point::of(radii);
    add_ellipse(recorder_, center, outer, outer - visible_thickness(recorder_.state, thickness), premultiply(color));
}

void Renderer::fill_triangle(Vec2 a, Vec2 b, Vec2 c, Color color) { fill_polygon({a, b, c}, color); }

void Renderer::fill_polygon(std::span<const Vec2> points, Color color) {
    const Pixel pixel = premultiply(color);
    if (recorder_.is_invisible(pixel)) return;
    recorder_.scratch.clear();
    for (const Vec2 point : points) recorder_.scratch.push_back(recorder_.state.to_target(point));
    Path path(recorder_);
    path.add(recorder_.scratch);
    path.fill(pixel);
}

void Renderer::fill_gradient(Rect rect, Color from, Color to, GradientDirection direction) {
    const Pixel first = premultiply(from);
    const Pixel last = premultiply(to);
    if (recorder_.is_invisible(first | last) || rect.empty()) return;
    const DrawState& state = recorder_.state;
    const RoundedRect area = RoundedRect::of(rect);
    if (add_rectangle(recorder_, state.to_target, area.from, area.to, first) == nullptr) return;

    const Point top_left{area.from.x, state.y_axis == YAxis::down ? area.from.y : area.to.y};
    const Matrix unit_square{{rect.w, 0}, {0, rect.h * state.downward()}, top_left};
    const bool runs_down = direction == GradientDirection::down;
    apply_colors(recorder_, (state.to_target * unit_square).inverse(),
                 {first, runs_down ? first : last, runs_down ? last : first});
}

void Renderer::fill_radial_gradient(Vec2 center, float radius, Color inner, Color outer) {
    const std::array colors{premultiply(inner), premultiply(outer), premultiply(outer)};
    if (recorder_.is_invisible(colors[0] | colors[1]) || !(radius > 0)) return;
    if (recorder_.state.is_smooth) {
        const std::array stops{GradientStop{0, inner}, GradientStop{1, outer}};
        const Point radii{radius, radius};
        Path disc(recorder_);
        disc.add(outline_of(recorder_, recorder_.state.to_target,
                            {Point::of(center) - radii, Point::of(center) + radii, radii}));
        if (disc.fill(white_pixel) != nullptr) apply_radial_gradient(recorder_, center, radius, stops);
        return;
    }
    Matrix to_target = recorder_.state.to_target * Matrix::scaling(radius, radius);
    to_target.origin = recorder_.state.anchor(center);
    const std::span<const Point> rim = outline_of(recorder_, to_target, {{-1, -1}, {1, 1}, {1, 1}});
    if (!std::ranges::all_of(rim, [](Point p) { return in_range(p); })) return;

    const Point middle = to_target.origin;
    Point from = rim.back();
    for (const Point to : rim) {
        Path wedge(recorder_);
        if (from != to) wedge.add({middle, from, to});
        if (wedge.fill(colors[0]) != nullptr) {
            apply_colors(recorder_, Matrix{from - middle, to - middle, middle}.inverse(), colors);
        }
        from = to;
    }
}

}  // namespace parlor
