#include "gfx/recording/path.hpp"

#include "gfx/paths/flatten.hpp"

namespace parlor::detail {
namespace {

/// A smooth outline that strays further than this from the target is clipped, since its edges are in floats.
constexpr double near_margin = 4096;

Vec2i to_subpixels(Point p) {
    constexpr std::int64_t offset = std::int64_t{rounding_offset} * subpixels;
    const auto convert = [](double v) {
        return static_cast<int>(static_cast<std::int64_t>(v * subpixels + (offset + 0.5)) - offset);
    };
    return {convert(p.x), convert(p.y)};
}

int first_pixel_from_subpixel(int v) { return (v + subpixels / 2 - 1) >> std::countr_zero(unsigned{subpixels}); }

double doubled_area(std::span<const Point> outline) {
    double sum = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) sum += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    return sum;
}

}  // namespace

Path::Path(Recorder& recorder, FillRule rule)
    : recorder_(recorder),
      is_smooth_(recorder.state.softens_edges()),
      first_edge_(is_smooth_ ? recorder.list.smooth_edges.size() : recorder.list.edges.size()),
      rule_(rule) {
    if (recorder.state.card != nullptr) recorder.projected.clear();
}

void Path::add(std::span<const Point> outline, Role role) {
    const DrawState& state = recorder_.state;
    if (state.card == nullptr) return add_flat(outline, role);
    if (!state.card->projection || outline.empty()) return;
    const Projection& plane = *state.card->projection;
    std::vector<Point3>& projected = recorder_.projected;
    if (state.card->is_wire) {
        // The ends of each edge wait there for their colour.
        for (std::size_t i = 0; i < outline.size(); ++i)
            projected.insert(projected.end(), {plane(outline[i]), plane(outline[(i + 1) % outline.size()])});
        return;
    }
    projected.resize(outline.size());
    std::ranges::transform(outline, projected.begin(), plane);
    const double far_depth = state.card->reaches_horizon ? HUGE_VAL : state.perspective->far_depth;
    const double depth =
        add_projected(recorder_.clipper.cut(projected, state.perspective->near_depth, far_depth, state.clip), role);
    distance_ = std::max(distance_, depth);
}

void Path::add_from_space(std::span<Point> outline) {
    for (Point& point : outline) point = recorder_.state.to_target(point);
    add(outline);
}

void Path::add_stroke(std::span<const Point> points, bool is_closed, const StrokeOptions& options) {
    const Matrix& to_target = recorder_.state.to_target;
    const double least_width = recorder_.state.softens_edges() ? 0 : 1 / to_target.mean_scale();
    if (!(options.width > 0)) return;
    recorder_.stroker.stroke(points, is_closed, options, std::max<double>(options.width, least_width),
                             tolerance_in(to_target), [this](std::span<Point> outline) { add_from_space(outline); });
}

Command* Path::fill(Pixel color) {
    const Card* card = recorder_.state.card;
    if (card == nullptr) return fill_flat(color);
    if (!card->projection) return nullptr;
    if (card->is_wire) {
        // Out of reach of the wires' own Paths.
        std::vector<Point3> edges = std::move(recorder_.projected);
        for (std::size_t i = 0; i < edges.size(); i += 2)
            add_wire(recorder_, edges[i], edges[i + 1], color, card->projection->per_depth());
        recorder_.projected = std::move(edges);
        return nullptr;
    }
    Command* command = fill_flat(times_tint(color, card->light));
    if (command != nullptr) make_facet(recorder_, *card->projection, distance_).is_on_card = true;
    return command;
}

double Path::add_projected(std::span<const Point3> outline, Role role) {
    std::vector<Point>& flat = recorder_.flattened;
    flat.clear();
    double depths = 0;
    for (const Point3 point : outline) {
        flat.push_back({point.x / point.z, point.y / point.z});
        depths += point.z;
    }
    add_flat(flat, role);
    return outline.empty() ? 0 : depths / static_cast<double>(outline.size());
}

void Path::add_hairline(Point from, Point to) {
    const auto pixel_center = [](Point p) { return Point{std::floor(p.x), std::floor(p.y)} + Point{0.5, 0.5}; };
    from = pixel_center(from);
    to = pixel_center(to);
    const Point run = from == to ? Point{1, 0} : to - from;
    const bool is_shallow = std::abs(run.x) >= std::abs(run.y);
    const Point half_step = run * (0.5 / std::abs(is_shallow ? run.x : run.y));
    const Point side = is_shallow ? Point{0, 0.5} : Point{0.5, 0};
    from = from - half_step;
    to = to + half_step;
    add_flat(std::array{from - side, to - side, to + side, from + side}, Role::solid);
}

void Path::add_flat(std::span<const Point> outline, Role role) {
    in_range_ = in_range_ && std::ranges::all_of(outline, [](Point p) { return in_range(p); });
    if (!in_range_ || outline.size() < 3) return;
    const bool reversed = role != Role::as_given && (doubled_area(outline) < 0) == (role == Role::solid);
    if (is_smooth_) return add_smooth(outline, reversed);
    const int downward = reversed ? -1 : 1;
    Vec2i from = to_subpixels(outline.back());
    for (const Point corner : outline) {
        const Vec2i to = to_subpixels(corner);
        if (from.y < to.y) recorder_.list.edges.push_back({from.x, from.y, to.x, to.y, downward});
        if (from.y > to.y) recorder_.list.edges.push_back({to.x, to.y, from.x, from.y, -downward});
        from = to;
    }
    ++outlines_;
}

void Path::add_smooth(std::span<const Point> outline, bool is_reversed) {
    const auto add_edges = [&](const auto& corners) {
        if (corners.empty()) return;
        Vec2i from = to_subpixels({corners.back().x, corners.back().y});
        for (const auto& corner : corners) {
            const Vec2i to = to_subpixels({corner.x, corner.y});
            if (from != to)
                recorder_.list.smooth_edges.push_back(is_reversed ? SmoothEdge::between(to, from)
                                                                  : SmoothEdge::between(from, to));
            from = to;
        }
    };
    const Size size = recorder_.list.size;
    const auto is_near = [size](Point p) {
        return p.x > -near_margin && p.y > -near_margin && p.x < size.w + near_margin && p.y < size.h + near_margin;
    };
    if (std::ranges::all_of(outline, is_near)) return add_edges(outline);
    recorder_.projected.clear();
    for (const Point corner : outline) recorder_.projected.push_back({corner.x, corner.y, 1});
    add_edges(recorder_.clipper.cut(recorder_.projected, 0, HUGE_VAL, Box::of(0, 0, size.w, size.h)));
}

Command* Path::fill_smooth(Pixel color) {
    DrawList& list = recorder_.list;
    const auto edges = std::span(list.smooth_edges).subspan(first_edge_);
    if (edges.empty()) return nullptr;
    Vec2 low{edges[0].left, edges[0].top};
    Vec2 high = low;
    for (const SmoothEdge& edge : edges) {
        low = {std::min(low.x, edge.left), std::min(low.y, edge.top)};
        high = {std::max(high.x, edge.right), std::max(high.y, edge.bottom)};
    }
    // A soft edge touches every pixel that it enters.
    const Vec2i first = Vec2i::floor(low);
    const Vec2i end = -Vec2i::floor(-high);
    const Box box = recorder_.state.clip.narrowed(first.x, first.y, end.x, end.y);
    if (!in_range_ || box.empty()) {
        list.smooth_edges.resize(first_edge_);
        return nullptr;
    }

    Command& command = recorder_.add(box, color);
    command.shape = Shape::smooth_polygon;
    command.shape_index = static_cast<std::uint32_t>(list.polygons.size());
    list.polygons.push_back({static_cast<std::uint32_t>(first_edge_), static_cast<std::uint32_t>(edges.size()), false,
                             rule_ == FillRule::even_odd});
    return &command;
}

Command* Path::fill_flat(Pixel color) {
    if (is_smooth_) return fill_smooth(color);
    DrawList& list = recorder_.list;
    const auto edges = std::span(list.edges).subspan(first_edge_);
    if (edges.empty()) return nullptr;

    Vec2i low{edges[0].x0, edges[0].y0};
    Vec2i high = low;
    int reversals = 0;
    int winding = edges.back().winding;
    for (const Edge& edge : edges) {
        low = {std::min({low.x, edge.x0, edge.x1}), std::min(low.y, edge.y0)};
        high = {std::max({high.x, edge.x0, edge.x1}), std::max(high.y, edge.y1)};
        reversals += edge.winding != winding ? 1 : 0;
        winding = edge.winding;
    }
    const Box box = recorder_.state.clip.narrowed(first_pixel_from_subpixel(low.x), first_pixel_from_subpixel(low.y),
                                                  first_pixel_from_subpixel(high.x), first_pixel_from_subpixel(high.y));
    if (!in_range_ || box.empty()) {
        list.edges.resize(first_edge_);
        return nullptr;
    }

    Command& command = recorder_.add(box, color);
    command.shape = Shape::polygon;
    command.shape_index = static_cast<std::uint32_t>(list.polygons.size());
    list.polygons.push_back({static_cast<std::uint32_t>(first_edge_), static_cast<std::uint32_t>(edges.size()),
                             outlines_ == 1 && reversals == 2, rule_ == FillRule::even_odd});
    return &command;
}

Command* add_rectangle(Recorder& recorder, const Matrix& to_target, Point from, Point to, Pixel color) {
    const bool is_crisp = !recorder.state.softens_edges() || (is_on_grid(to_target(from)) && is_on_grid(to_target(to)));
    if (to_target.is_axis_aligned() && recorder.state.card == nullptr && is_crisp) {
        const Box box = recorder.state.clip.between(to_target(from), to_target(to));
        return box.empty() ? nullptr : &recorder.add(box, color);
    }
    Path path(recorder);
    path.add({to_target(from), to_target(Point{to.x, from.y}), to_target(to), to_target(Point{from.x, to.y})});
    return path.fill(color);
}

}  // namespace parlor::detail
