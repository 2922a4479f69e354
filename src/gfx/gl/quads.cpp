#include "gfx/gl/quads.hpp"

#include "gfx/gl/outlines.hpp"

namespace parlor::detail::gl {
namespace {

/// A pixel's centre often lies exactly between two texels. So that a GPU takes the one that software does, it is pushed
/// that way by this share of the largest term in its interpolation: a few times a float's rounding.
constexpr double tie_margin = 0x1p-21;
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
        const auto origin = [&](const Plane& plane, int first, int size, int tie_way) {
            if (filter == Filter::linear) return first + Shading::uv_shift(filter);
            const double sweep =
                std::abs(slope(plane.per_x)) * command.box.right + std::abs(slope(plane.per_y)) * command.box.bottom;
            return first + tie_way * tie_margin * (first + size + sweep * texels_per_unit_);
        };
        uv_origin_ = {origin(shading_.u, region_[0], shading_.source.w, shading_.tie_ways[0]),
                      origin(shading_.v, region_[1], shading_.source.h, shading_.tie_ways[1])};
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

    const Shading& shading_;
    bool has_gradient_;
    std::array<std::int16_t, 4> tint_;
    Region region_ = no_region;
    Point uv_origin_{};
    double texels_per_unit_ = 0;
};

}  // namespace

Region region_of(Recti source, Vec2i page_corner, Filter filter) {
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    const int left = page_corner.x + source.x;
    const int top = page_corner.y + source.y;
    const int last_column = left + source.w - 1;
    return {narrow(left), narrow(top), narrow(filter == Filter::linear ? ~last_column : last_column),
            narrow(top + source.h - 1)};
}

Features QuadMaker::add(const DrawList& list, const Command& command, Vec2i page_corner) {
    if (command.paint == Paint::blit) {
        add_blit(command, list.textures[command.paint_index]->pixels.size(), page_corner);
        return feature::blit;
    }
    const bool is_smooth = is_anti_aliased(command.shape);
    const auto each_box = [&](const auto& add_quad) {
        if (!is_smooth) return for_each_box(list, command, spans, add_quad);
        edges.add(list, command, [&](Box box, Vec2i offset) {
            add_quad(box);
            for (Corner& corner : quads.back())
                corner.edge_offset = {static_cast<std::int16_t>(offset.x), static_cast<std::int16_t>(offset.y)};
        });
    };
    const Features edge_kind = is_smooth ? feature::edges : 0;
    if (command.paint == Paint::color) {
        each_box([&](Box box) { add_plain_box(box, command.color); });
        return feature::solid | edge_kind;
    }
    const Shaded shaded(list, command, page_corner);
    if (const std::optional<std::array<Vec2i, 4>> corners = corners_of(list, command)) {
        std::ranges::transform(*corners, quads.emplace_back().begin(), [&](Vec2i corner) {
            // Its texel is that of the place to which the GPU will move it, or the picture would move too.
            const Point on_grid = (Point{1.0 * corner.x, 1.0 * corner.y} * (grid_steps / subpixels)).rounded();
            return shaded.at(on_grid * (1 / grid_steps), {corner.x / subpixels, corner.y / subpixels});
        });
    } else {
        each_box([&](Box box) { quads.push_back(shaded.over(box)); });
    }
    return shaded.kind | edge_kind | (command.paint == Paint::texture ? 0 : feature::gradient);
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
