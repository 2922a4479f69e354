// A recorded frame: plain data in the target's pixels, from which every back end must get the same picture.
// soft/reference.cpp says exactly what it means.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/plain_vector.hpp"
#include "gfx/box.hpp"
#include "gfx/effect.hpp"
#include "gfx/facet.hpp"
#include "gfx/pixel.hpp"
#include "gfx/resources/texture_data.hpp"
#include "gfx/visible_hull.hpp"
#include "parlor/gfx/draw_options.hpp"

namespace parlor::detail {

struct ShaderData;

/// Which pixels of its box a command covers.
enum class Shape : std::uint8_t {
    box,
    polygon,
    ellipse,
    smooth_polygon,  ///< Each pixel's colour is weakened to the share of its area that the polygon covers.
    smooth_disc,     ///< The same for an Ellipse that is round and has no hole.
};

constexpr bool is_anti_aliased(Shape shape) { return shape >= Shape::smooth_polygon; }

/// Where a command's colours come from.
enum class Paint : std::uint8_t {
    color,             ///< Its own colour.
    blit,              ///< A texture, pixel for pixel, tinted by its colour. The shape is the box.
    texture,           ///< A texture through a Shading, tinted by its colour.
    gradient,          ///< The colours of a Shading.
    texture_gradient,  ///< A texture through a Shading, tinted by that Shading's colours.
    facet,             ///< A Facet, which leaves out the pixels that are transparent or too deep.
};

/// The target's pixel (x, y) shows the texel (u + x, v + y), with a minus sign on an axis that is flipped.
struct BlitOffset {
    std::int16_t u;
    std::int16_t v;
};

struct Command {
    Box box{};  ///< Already clipped, and never empty.
    Pixel color = 0;
    Shape shape = Shape::box;
    Paint paint = Paint::color;
    Blend blend = Blend::alpha;     ///< Or `by_effect`.
    std::uint8_t flips = 0;         ///< For a blit.
    std::uint32_t paint_index = 0;  ///< Into `textures` for a blit, `facets` for a facet, or else `shadings`.
    union {
        std::uint32_t shape_index = 0;  ///< Into `polygons` or `ellipses`.
        BlitOffset offset;
    };

    static constexpr std::uint8_t flip_x = 1;
    static constexpr std::uint8_t flip_y = 2;
};
static_assert(sizeof(Command) == 24, "big frames are bound by the memory that their commands fill");

/// Polygons' corners are in these fractions of a pixel.
inline constexpr int subpixels = 256;

/// A side of a polygon that is not level, from its upper end to its lower one.
struct Edge {
    std::int32_t x0;
    std::int32_t y0;
    std::int32_t x1;
    std::int32_t y1;
    std::int32_t winding;  ///< 1 if the outline runs down it, -1 if up.
};

/// Areas are whole numbers that are summed with wrap-around, so the order of edges does not matter.
using Area = std::uint32_t;
inline constexpr Area pixel_area = 1 << 15;

/// A side of a smooth polygon, in pixels. It lies on the target or near it, where floats hold its ends exactly.
struct SmoothEdge {
    /// A side that is more level than this is taken to have this steepness, so that no divisor is 0.
    static constexpr float least_steepness = 1.0f / 4096;

    /// Takes the ends in subpixels, in the order in which the outline runs.
    static SmoothEdge between(Vec2i from, Vec2i to);

    float top;
    float bottom;
    float left;
    float right;
    float left_y;     ///< The y of its left end.
    float slope;      ///< The change in y for each pixel to the right; 0 if it is vertical.
    float steepness;  ///< The slope's magnitude.
    float run;        ///< The change in x for each pixel down. It is finite even if the side is level.
    float half_area;  ///< Half of `pixel_area`. It is negative if the outline runs left here.
    float weight;     ///< Twice that, over the steepness.
    int upper_x;      ///< The x of its upper end, in subpixels.
    int step;         ///< 1 if the outline runs up it, and otherwise -1.
};

/// The area that some closed outlines wind round.
struct Polygon {
    std::uint32_t first_edge;  ///< Into `edges`, or for a smooth polygon, `smooth_edges`.
    std::uint32_t edge_count;
    bool is_monotone;  ///< No row crosses more than two edges.
    bool is_even_odd;  ///< Only what they wind round an odd number of times is inside.
};

/// An axis-aligned ellipse, less a smaller one with the same centre.
struct Ellipse {
    Point center;
    Point radii;
    Point hole_radii;  ///< Zero when it is filled.

    static bool encloses(Point radii, Point offset) {
        const double x = offset.x * radii.y;
        const double y = offset.y * radii.x;
        const double limit = radii.x * radii.y;
        return x * x + y * y < limit * limit;
    }
};

/// A fixed-point value that changes evenly across the target. It wraps round where its shape is not.
struct Plane {
    std::uint32_t base = 0;
    std::uint32_t per_x = 0;
    std::uint32_t per_y = 0;

    std::int32_t at(int x, int y) const { return static_cast<std::int32_t>(base + per_x * x + per_y * y); }
};

/// How a Shading's coordinates lead to a texel.
enum class Wrap : std::uint8_t {
    clamp,   ///< The source's edge texels go on beyond it.
    repeat,  ///< The source repeats.
    radial,  ///< The distance from (0, 0) is the place along the source's one row.
};

struct Shading {
    static constexpr int color_fraction_bits = 16;
    /// Linear filtering weighs texels in steps this fine.
    static constexpr int weight_bits = 8;
    /// A radial distance is limited to this, so that it fits a coordinate.
    static constexpr float longest_radius = 1 << 30;

    /// What takes `u` and `v` to texels from the source's corner.
    static constexpr double uv_shift(Filter filter) {
        return filter == Filter::linear ? 0.5 - 0.5 / (1 << weight_bits) : 0;
    }

    std::uint32_t texture = 0;  ///< Into `textures`.
    Recti source{};
    Wrap wrap = Wrap::clamp;
    int hull = no_entry;  ///< Into `hulls`, for a filtered picture with a transparent border.
    int uv_fraction_bits = 0;
    /// In texels from the source's corner; for linear filtering, from the centre of its first texel.
    Plane u{};
    Plane v{};
    std::array<std::int8_t, 2> tie_ways{};  ///< 1 or -1 for each: the way in which its ties between texels are broken.
    std::array<Plane, 4> channels{};        ///< Premultiplied red, green, blue and alpha.
};

/// Commands that were recorded one after another on one layer.
struct Run {
    std::int64_t layer;
    std::uint32_t begin;
    std::uint32_t end;
    int shape_of = no_entry;  ///< The mask that they draw, in place of the picture.
};

/// Its vectors keep their memory from frame to frame.
struct DrawList {
    /// Empties it, for a new frame. With no background, it draws over what the target holds.
    void reset(Size new_size, std::optional<Pixel> new_background);
    /// The same, but keeps the tables that a scope in force may point to.
    void wipe(std::optional<Pixel> new_background);
    /// Lets go of its textures and shaders, after which it cannot be painted.
    void release();
    /// Puts the commands that follow on a layer, of the picture or of a mask.
    void start_run(std::int64_t layer, int shape_of = no_entry);
    void end_run();
    /// Appends a copy of a command, with its effect.
    void repeat(std::uint32_t index);
    /// Appends a texture, for the commands that follow, and returns its place.
    std::uint32_t add_texture(std::shared_ptr<const TextureData> texture);
    /// Says that the commands have been moved, so that any of them may come before its texture's first use.
    void forget_first_uses() { std::ranges::fill(first_uses, 0); }
    /// Takes an area away from all the commands so far.
    void cut_out(Box area);
    /// Puts `runs` in painting order. Nothing may be added afterwards.
    void finish();

    std::span<const Edge> edges_of(const Polygon& polygon) const {
        return std::span(edges).subspan(polygon.first_edge, polygon.edge_count);
    }

    std::span<const SmoothEdge> smooth_edges_of(const Polygon& polygon) const {
        return std::span(smooth_edges).subspan(polygon.first_edge, polygon.edge_count);
    }

    /// Once it is finished: those of a mask, or with `no_entry`, of the picture.
    std::span<const Run> runs_of(int mask) const;
    std::span<const Command> commands_of(const Run& run) const {
        return std::span(commands).subspan(run.begin, run.end - run.begin);
    }
    std::optional<std::uint32_t> texture_of(const Command& command) const {
        if (command.paint == Paint::blit) return command.paint_index;
        if (command.paint == Paint::color || command.paint == Paint::gradient) return std::nullopt;
        if (command.paint != Paint::facet) return shadings[command.paint_index].texture;
        const Facet& facet = facets[command.paint_index];
        return facet.source.empty() ? std::nullopt : std::optional(facet.texture);
    }
    /// For one of `commands`, not a copy, whose blend is `by_effect`.
    const Effect& effect_of(const Command& command) const {
        return effects[effect_indices[&command - commands.data()]];
    }

    Size size{};
    Pixel background = 0;
    bool keeps_target = false;  ///< The background is not painted.
    PlainVector<Command> commands;
    std::vector<Run> runs;
    std::vector<std::shared_ptr<const TextureData>> textures;
    std::vector<std::uint32_t> first_uses;  ///< For each texture, an index before which no command reads it.
    std::vector<Shading> shadings;
    std::vector<Polygon> polygons;
    std::vector<Edge> edges;
    std::vector<SmoothEdge> smooth_edges;
    std::vector<Ellipse> ellipses;
    std::vector<PlacedHull> hulls;
    std::vector<Facet> facets;
    std::vector<DepthView> views;

    std::vector<std::uint32_t> effect_indices;  ///< For each command, as far as the last with an effect.
    std::vector<Effect> effects;
    std::vector<Mask> masks;
    std::vector<Recoloring> recolorings;
    std::vector<CustomBlend> custom_blends;
    std::vector<ShaderCall> shader_calls;
    std::vector<UniformWord> uniforms;
    std::vector<std::shared_ptr<const ShaderData>> shaders;  ///< Of the scopes; a back end needs only the calls.

private:
    std::vector<Command> uncut_;
    std::vector<std::uint32_t> uncut_effect_indices_;
};

}  // namespace parlor::detail
