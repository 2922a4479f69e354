#include "gfx/recording/perspective.hpp"

#include "gfx/recording/path.hpp"
#include "gfx/recording/recorder.hpp"

namespace parlor::detail {
namespace {

/// Outlines are cut only this many pixels beyond the clip, so that few need it.
constexpr double guard_band = 512;
/// Keeps all the arithmetic of a pixel finite.
constexpr double steepest_slope = 1e18;
/// A term that is this small beside the others is the noise of rounding, and would tell equal planes apart.
constexpr double noise_floor = 1e-11;
/// In texels. A pixel's centre that lies exactly between two then takes the same one on any GPU.
constexpr double texel_tie_breaker = 1.0 / 512;

/// The share of its depth by which a wire may show through what is in front of it.
constexpr double most_wire_lift = 1.0 / 8;
/// A few roundings of a float.
constexpr double rounding_lift = 1e-6;

/// From the weights that a Projection gives.
Slope slope_of(Point3 weights, double near_depth) {
    const auto narrow = [&](double value) {
        return static_cast<float>(std::abs(value * near_depth) < steepest_slope ? value * near_depth : 0);
    };
    return {narrow(weights.x), narrow(weights.y), narrow(weights.z + (weights.x + weights.y) / 2)};
}

Slope nearness_of(Point3 weights, double near_depth) {
    const double noise = (std::abs(weights.x) + std::abs(weights.y) + std::abs(weights.z)) * noise_floor;
    const auto clean = [&](double weight) { return std::abs(weight) < noise ? 0 : weight; };
    return slope_of({clean(weights.x), clean(weights.y), clean(weights.z)}, near_depth);
}

/// Whether a region has no pixel that is partly transparent.
bool is_cut_out(const TextureData& texture, Recti source) {
    if (texture.opacity != Opacity::translucent) return true;
    if (source.size() == texture.pixels.size()) return false;
    for (int strip = source.y / rows_per_word; strip * rows_per_word < source.y + source.h; ++strip) {
        const int top = strip * rows_per_word;
        const RowBits rows = ~RowBits{0} << std::max(source.y - top, 0) &
                             ~RowBits{0} >> std::max(top + rows_per_word - source.y - source.h, 0);
        RowBits soft = 0;
        for (int x = source.x; x < source.x + source.w; ++x)
            soft |= texture.solid.strip(strip)[x] ^ texture.visible.strip(strip)[x];
        if ((soft & rows) != 0) return false;
    }
    return true;
}

Facet& add_facet(Recorder& recorder, Point3 per_depth, double distance) {
    const DrawState& state = recorder.state;
    const Effect& effect = state.effect;
    Command& command = recorder.list.commands.back();
    command.paint = Paint::facet;
    command.paint_index = static_cast<std::uint32_t>(recorder.list.facets.size());

    const bool covers =
        effect.custom_blend == no_entry && (effect.blend == Blend::alpha || effect.blend == Blend::replace);
    const bool keeps_alpha = effect.mask == no_entry && state.shader == no_entry;
    // A mask's shape is painted in the middle of the scope's other facets, so it must leave their depths alone.
    const bool has_depth = state.shape_of == no_entry;
    Facet& facet = recorder.list.facets.emplace_back();
    facet.nearness = nearness_of(per_depth, state.perspective->near_depth);
    facet.distance = static_cast<float>(std::min(distance, steepest_slope));
    facet.mode = {.view = state.perspective->view,
                  .tests_depth = has_depth,
                  .writes_depth = has_depth && covers && keeps_alpha && is_opaque(command.color)};
    if (state.perspective->has_fog && has_depth) facet.mode.fogging = covers ? Fogging::to_color : Fogging::to_nothing;
    return facet;
}

/// A wire's pixels are up to one away from its true line. This is how much nearer its surface can be there.
double lift_of(const Perspective& perspective, Point3 from, Point3 to, Point3 surface) {
    const auto steepness = [](Point3 weights) { return std::abs(weights.x) + std::abs(weights.y); };
    const Point3 level = cross(perspective.to_screen.x_axis, perspective.to_screen.y_axis);
    const double drop = std::max(std::abs(dot(level, from)), std::abs(dot(level, to)));
    const double nearest = 1 / std::min(from.z, to.z);
    const double lift = std::max(drop > 0 ? steepness(level) / drop : 0, steepness(surface));
    return std::min(lift, nearest * most_wire_lift) + nearest * rounding_lift;
}

}  // namespace

std::optional<Projection> Projection::of(Point3 s_axis, Point3 t_axis, Point3 origin) {
    Projection plane;
    const Point3 normal = cross(s_axis, t_axis);
    plane.determinant_ = dot(normal, origin);
    const double inverse = 1 / plane.determinant_;
    if (!std::isfinite(inverse) || !std::isfinite(plane.determinant_)) return std::nullopt;
    plane.s_axis_ = s_axis;
    plane.t_axis_ = t_axis;
    plane.origin_ = origin;
    plane.s_per_depth_ = cross(t_axis, origin) * inverse;
    plane.t_per_depth_ = cross(origin, s_axis) * inverse;
    plane.per_depth_ = normal * inverse;
    return plane;
}

Point Projection::under(Point pixel) const {
    const Point3 ray{pixel.x, pixel.y, 1};
    return Point{dot(s_per_depth_, ray), dot(t_per_depth_, ray)} * (1 / dot(per_depth_, ray));
}

std::span<const Point3> Clipper::cut(std::span<const Point3> projected, double near_depth, double far_depth, Box clip) {
    const double left = clip.left - guard_band;
    const double right = clip.right + guard_band;
    const double top = clip.top - guard_band;
    const double bottom = clip.bottom + guard_band;
    const auto is_inside = [&](Point3 p) {
        return p.z >= near_depth && p.z <= far_depth && p.x >= left * p.z && p.x <= right * p.z && p.y >= top * p.z &&
               p.y <= bottom * p.z;
    };
    if (!std::ranges::all_of(projected, [](Point3 p) { return std::isfinite(p.x + p.y + p.z); })) return {};
    if (std::ranges::all_of(projected, is_inside)) return projected;
    points_.assign(projected.begin(), projected.end());
    keep({0, 0, 1}, -near_depth);
    if (std::isfinite(far_depth)) keep({0, 0, -1}, far_depth);
    for (const Point3 side : {Point3{1, 0, -left}, Point3{-1, 0, right}, Point3{0, 1, -top}, Point3{0, -1, bottom}})
        keep(side, 0);
    return points_;
}

std::span<const Point3> Clipper::cover(const Projection& plane, double near_depth, double far_depth, Box clip) {
    const auto corner = [](double x, double y) { return Point3{x, y, 1}; };
    points_ = {corner(clip.left, clip.top), corner(clip.right, clip.top), corner(clip.right, clip.bottom),
               corner(clip.left, clip.bottom)};
    keep(plane.per_depth(), -1 / far_depth);
    keep(plane.per_depth() * -1, 1 / near_depth);
    return points_;
}

void Clipper::keep(Point3 side, double offset) {
    if (points_.empty()) return;
    spare_.clear();
    Point3 from = points_.back();
    double from_room = dot(side, from) + offset;
    for (const Point3 to : points_) {
        const double room = dot(side, to) + offset;
        // From the inside outward, so that two shapes cut the edge that they share at the very same point.
        if (from_room >= 0 && room < 0) spare_.push_back(from + (to - from) * (from_room / (from_room - room)));
        if (from_room < 0 && room >= 0) spare_.push_back(to + (from - to) * (room / (room - from_room)));
        if (room >= 0) spare_.push_back(to);
        from = to;
        from_room = room;
    }
    points_.swap(spare_);
}

Facet& make_facet(Recorder& recorder, const Projection& plane, double distance) {
    return add_facet(recorder, plane.per_depth(), distance);
}

void texture_facet(Recorder& recorder, const Projection& plane, std::uint32_t texture, Recti source,
                   const Matrix& to_texel) {
    const double near_depth = recorder.state.perspective->near_depth;
    const Point origin = to_texel.origin + Point{texel_tie_breaker, texel_tie_breaker};
    Facet& facet = recorder.list.facets.back();
    facet.texture = texture;
    facet.source = source;
    facet.u = slope_of(plane.per_depth({to_texel.x_axis.x, to_texel.y_axis.x}, origin.x), near_depth);
    facet.v = slope_of(plane.per_depth({to_texel.x_axis.y, to_texel.y_axis.y}, origin.y), near_depth);
    facet.mode.writes_depth = facet.mode.writes_depth && is_cut_out(*recorder.list.textures[texture], source);
}

void color_facet(Recorder& recorder, const Projection& plane, const Matrix& to_mix,
                 const std::array<Pixel, 3>& colors) {
    Facet& facet = recorder.list.facets.back();
    facet.mode.writes_depth = facet.mode.writes_depth && is_opaque(colors[0] & colors[1] & colors[2]);
    recorder.list.commands.back().color = colors[0];
    facet.has_gradient = colors[0] != colors[1] || colors[0] != colors[2];
    for (int channel = 0; facet.has_gradient && channel < 4; ++channel) {
        const auto level = [&](int corner) { return static_cast<double>(colors[corner] >> 8 * channel & 0xff); };
        const auto weigh = [&](Point p) { return p.x * (level(1) - level(0)) + p.y * (level(2) - level(0)); };
        facet.channels[channel] =
            slope_of(plane.per_depth({weigh(to_mix.x_axis), weigh(to_mix.y_axis)}, weigh(to_mix.origin) + level(0)),
                     recorder.state.perspective->near_depth);
    }
}

void add_wire(Recorder& recorder, Point3 from, Point3 to, Pixel color, Point3 surface) {
    const Perspective& perspective = *recorder.state.perspective;
    const std::array ends{from, to};
    const std::span<const Point3> seen =
        recorder.clipper.cut(ends, perspective.near_depth, perspective.far_depth, recorder.state.clip);
    if (seen.empty()) return;
    // The clipper takes it for an outline that goes there and back.
    const auto [first, last] = std::ranges::minmax(seen, {}, [&](Point3 p) { return dot(p, to - from); });
    const Point start{first.x / first.z, first.y / first.z};
    const Point end{last.x / last.z, last.y / last.z};
    Path path(recorder);
    path.add_hairline(start, end);
    if (path.fill_flat(color) == nullptr) return;

    const Point run = end - start;
    const double length_squared = run.x * run.x + run.y * run.y;
    const Point rise = length_squared < 1 ? Point{} : run * ((1 / last.z - 1 / first.z) / length_squared);
    const double base = 1 / first.z - rise.x * start.x - rise.y * start.y + lift_of(perspective, first, last, surface);
    add_facet(recorder, {rise.x, rise.y, base}, (first.z + last.z) / 2);
}

}  // namespace parlor::detail
