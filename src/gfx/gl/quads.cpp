// Pictures and gradients that are whole triangles or quadrilaterals go to the GPU as they are. Every other shape is cut
// into boxes by the software back end's own code, so that lines, points and curves are the same on any driver.
#include "gfx/gl/quads.hpp"

#include <optional>

namespace parlor::detail::gl {
namespace {

/// A pixel's centre often lies exactly between two texels. So that a GPU takes the one that software does, it is pushed
/// that way by this share of the largest term in its interpolation: a few times a float's rounding.
constexpr double tie_margin = 0x1p-21;
/// A GPU clips a triangle that reaches much further than this beyond the target, which moves its edges.
constexpr int widest_overhang = 1024;

std::array<std::int16_t, 4> tint_of(Pixel color) {
    const auto channel = [&](int shift) {
        return static_cast<std::int16_t>((color >> shift & 0xff) * Corner::steps_per_level);
    };
    return {channel(0), channel(8), channel(16), channel(24)};
}

Quad quad_of(Box box, Corner first, float last_u, float last_v) {
    first.x = box.left;
    first.y = box.top;
    Quad quad{first, first, first, first};
    quad[1].x = quad[2].x = box.right;
    quad[1].u = quad[2].u = last_u;
    quad[2].y = quad[3].y = box.bottom;
    quad[2].v = quad[3].v = last_v;
    return quad;
}

/// Works out the corners of a command that has a Shading.
class Shaded {
public:
    Shaded(const DrawList& list, const Command& command, Vec2i page_corner)
        : shading_(list.shadings[command.paint_index]),
          has_gradient_(command.paint != Paint::texture),
          tint_(tint_of(command.color)) {
        if (command.paint == Paint::gradient) return;
        const Filter filter = list.textures[shading_.texture]->filter;
        kind = filter == Filter::linear ? feature::linear : feature::nearest;
        region_ = region_of(shading_.source, page_corner, filter);
        texels_per_unit_ = 1.0 / (1 << shading_.uv_fraction_bits);
        const auto origin = [&](const Plane& plane, int first, int size) {
            if (filter == Filter::linear) return first + Shading::uv_shift(filter);
            const double sweep =
                std::abs(slope(plane.per_x)) * command.box.right + std::abs(slope(plane.per_y)) * command.box.bottom;
            return first + tie_direction(plane) * tie_margin * (first + size + sweep * texels_per_unit_);
        };
        uv_origin_ = {origin(shading_.u, region_[0], shading_.source.w),
                      origin(shading_.v, region_[1], shading_.source.h)};
    }

    /// Planes wrap round far from their shape, so they are read at `pixel`, which is in it or beside it.
    Corner at(Point point, Vec2i pixel) const {
        const Point offset = point - Point{pixel.x + 0.5, pixel.y + 0.5};
        const auto value = [&](const Plane& plane) {
            return plane.at(pixel.x, pixel.y) + offset.x * slope(plane.per_x) + offset.y * slope(plane.per_y);
        };
        const Vec2 position = point.to_vec2();
        const Vec2 uv = (uv_origin_ + Point{value(shading_.u), value(shading_.v)} * texels_per_unit_).to_vec2();
        Corner corner{position.x, position.y, uv.x, uv.y, tint_, region_};
        for (std::size_t i = 0; has_gradient_ && i < 4; ++i) {
            // The plane holds half a level more, for software to round down.
            const double level = value(shading_.channels[i]) / (1 << Shading::color_fraction_bits) - 0.5;
            corner.tint[i] =
                static_cast<std::int16_t>(round_half_up(std::clamp(level, -511.0, 511.0) * Corner::steps_per_level));
        }
        return corner;
    }

    Quad over(Box box) const {
        const auto corner = [&](int x, int y) { return at(Point::of(Vec2i{x, y}), {box.left, box.top}); };
        return {corner(box.left, box.top), corner(box.right, box.top), corner(box.right, box.bottom),
                corner(box.left, box.bottom)};
    }

    Features kind = feature::solid;

private:
    static double slope(std::uint32_t step) { return static_cast<std::int32_t>(step); }
    static int tie_direction(const Plane& plane) {
        const bool is_level = std::abs(slope(plane.per_x)) < std::abs(slope(plane.per_y)) * 1e-6;
        return slope(is_level ? plane.per_y : plane.per_x) < 0 ? -1 : 1;
    }

    const Shading& shading_;
    bool has_gradient_;
    std::array<std::int16_t, 4> tint_;
    Region region_ = no_region;
    Point uv_origin_{};
    double texels_per_unit_ = 0;
};

bool is_convex(const std::array<Vec2i, 4>& corners) {
    bool turns_left = false;
    bool turns_right = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2i a = corners[i];
        const Vec2i b = corners[(i + 1) % 4];
        const Vec2i c = corners[(i + 2) % 4];
        const std::int64_t turn = std::int64_t{b.x - a.x} * (c.y - b.y) - std::int64_t{b.y - a.y} * (c.x - b.x);
        turns_left = turns_left || turn < 0;
        turns_right = turns_right || turn > 0;
    }
    return turns_left != turns_right;
}

/// Whether only the target's own edges cut the command off from a corner, which is in subpixels.
bool is_unclipped(Vec2i corner, Box box, Size target) {
    const auto is_within = [](int at, int low, int high, int size) {
        const int first = low == 0 ? -widest_overhang : low;
        const int last = high == size ? size + widest_overhang : high;
        return at > first * subpixels - subpixels / 2 && at <= last * subpixels + subpixels / 2;
    };
    return is_within(corner.x, box.left, box.right, target.w) && is_within(corner.y, box.top, box.bottom, target.h);
}

/// The corners of a command that the GPU can draw as one quad, in subpixels.
std::optional<std::array<Vec2i, 4>> corners_of(const DrawList& list, const Command& command) {
    if (command.shape != Shape::polygon) return std::nullopt;
    const Polygon& polygon = list.polygons[command.shape_index];
    if (!polygon.is_monotone) return std::nullopt;
    std::array<Vec2i, 4> corners{};
    std::size_t count = 0;
    for (const Edge& edge : list.edges_of(polygon)) {
        const std::array<Vec2i, 2> ends{{{edge.x0, edge.y0}, {edge.x1, edge.y1}}};
        for (const Vec2i end : {ends[edge.winding > 0 ? 0 : 1], ends[edge.winding > 0 ? 1 : 0]}) {
            if (count > 0 && (end == corners[count - 1] || end == corners[0])) continue;
            if (count == 4 || !is_unclipped(end, command.box, list.size)) return std::nullopt;
            corners[count++] = end;
        }
    }
    if (count == 3) corners[3] = corners[2];
    return count >= 3 && is_convex(corners) ? std::optional(corners) : std::nullopt;
}

}  // namespace

Region region_of(Recti source, Vec2i page_corner, Filter filter) {
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    const int left = page_corner.x + source.x;
    const int top = page_corner.y + source.y;
    const int last_column = left + source.w - 1;
    return {narrow(left), narrow(top), narrow(filter == Filter::linear ? ~last_column : last_column),
            narrow(top + source.h - 1)};
}

template <typename Visit>
void QuadMaker::for_each_box(const DrawList& list, const Command& command, const Visit& visit) {
    if (command.shape == Shape::box) return visit(command.box);
    Box growing{};
    for (int top = command.box.top; top < command.box.bottom; top += rows_per_word) {
        const RowBits rows = ~RowBits{0} >> std::max(top + rows_per_word - command.box.bottom, 0);
        for (const auto [y, left, right] : spans_.find(list, command, top, rows)) {
            if (y == growing.bottom && left == growing.left && right == growing.right) {
                ++growing.bottom;
                continue;
            }
            if (!growing.empty()) visit(growing);
            growing = Box::of(left, y, right, y + 1);
        }
    }
    if (!growing.empty()) visit(growing);
}

Features QuadMaker::add(const DrawList& list, const Command& command, Vec2i page_corner) {
    if (command.paint == Paint::blit) {
        add_blit(command, list.textures[command.paint_index]->pixels.size(), page_corner);
        return feature::blit;
    }
    if (command.paint == Paint::color) {
        for_each_box(list, command, [&](Box box) { add_plain_box(box, command.color); });
        return feature::solid;
    }
    const Shaded shaded(list, command, page_corner);
    if (const std::optional<std::array<Vec2i, 4>> corners = corners_of(list, command)) {
        std::ranges::transform(*corners, quads.emplace_back().begin(), [&](Vec2i corner) {
            return shaded.at(Point{1.0 * corner.x, 1.0 * corner.y} * (1.0 / subpixels),
                             {corner.x / subpixels, corner.y / subpixels});
        });
    } else {
        for_each_box(list, command, [&](Box box) { quads.push_back(shaded.over(box)); });
    }
    return shaded.kind | (command.paint == Paint::texture ? 0 : feature::gradient);
}

void QuadMaker::add_plain_box(Box box, Pixel color) {
    quads.push_back(quad_of(box, {0, 0, 0, 0, tint_of(color), no_region}, 0, 0));
}

void QuadMaker::add_blit(const Command& command, Size texture, Vec2i page_corner) {
    const auto u_at = [&](int x) {
        return static_cast<float>(page_corner.x + command.offset.u +
                                  ((command.flips & Command::flip_x) != 0 ? 1 - x : x));
    };
    const auto v_at = [&](int y) {
        return static_cast<float>(page_corner.y + command.offset.v +
                                  ((command.flips & Command::flip_y) != 0 ? 1 - y : y));
    };
    const Box box = command.box;
    const Region region = region_of(Recti::of(texture), page_corner, Filter::nearest);
    quads.push_back(quad_of(box, {0, 0, u_at(box.left), v_at(box.top), tint_of(command.color), region}, u_at(box.right),
                            v_at(box.bottom)));
}

}  // namespace parlor::detail::gl
