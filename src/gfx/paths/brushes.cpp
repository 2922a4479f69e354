#include "gfx/paths/brushes.hpp"

#include <utility>

#include "core/fail.hpp"
#include "gfx/resources/derived_pictures.hpp"
#include "gfx/shading.hpp"

namespace parlor {

Brush Brush::linear_gradient(Vec2 from, Vec2 to, std::vector<GradientStop> stops) {
    Brush brush(Color::white);
    brush.kind = Kind::linear_gradient;
    brush.from = from;
    brush.to = to;
    brush.stops = std::move(stops);
    return brush;
}

Brush Brush::radial_gradient(Vec2 center, float radius, std::vector<GradientStop> stops) {
    Brush brush = linear_gradient(center, center + Vec2{std::max(radius, 0.0f), 0}, std::move(stops));
    brush.kind = Kind::radial_gradient;
    return brush;
}

Brush Brush::texture(const Sprite& sprite, const Transform& placement) {
    Brush brush(Color::white);
    brush.kind = Kind::texture;
    brush.sprite = sprite;
    brush.placement = placement;
    return brush;
}

Brush Brush::tinted(Color tint) const {
    Brush brush = *this;
    brush.color = color * tint;
    return brush;
}

namespace detail {
namespace {

/// Linear filtering hides a shrinking to this scale. Below it, the next mipmap is used.
constexpr double least_filtered_scale = 0.6;
/// A gradient that is shorter than this many pixels is drawn as if it had this length, so that its coordinates fit.
constexpr double shortest_gradient = 1;

/// How many times to halve a side whose texels each span `axis` of the target.
int halvings_for(Point axis, int side) {
    int count = 0;
    for (double squared = axis.x * axis.x + axis.y * axis.y;
         squared < least_filtered_scale * least_filtered_scale && side >> count > 1; squared *= 4)
        ++count;
    return count;
}

/// Takes the target to a space in which a gradient starts at (0, 0) and ends at (1, 0).
Matrix to_gradient(const DrawState& state, Point from, Point run) {
    const double least = shortest_gradient / state.to_target.mean_scale();
    if (!(run.length() >= least)) run = run == Point{} ? Point{least, 0} : run * (least / run.length());
    return (state.to_target * Matrix{run, {-run.y, run.x}, from}).inverse();
}

void apply_linear_gradient(Recorder& recorder, const Brush& brush) {
    const Point from = Point::of(brush.from);
    const Matrix along{{gradient_texels - 1, 0}, {0, 0}, {0.5, 0.5}};
    const Matrix to_texel = along * to_gradient(recorder.state, from, Point::of(brush.to) - from);
    apply_texture(recorder, recorder.textures().place_gradient_in(recorder.list, brush.stops, false),
                  {0, 0, gradient_texels, 1}, to_texel, reach_in_box(recorder, to_texel));
}

}  // namespace

TextureStore::Level choose_level(Recorder& recorder, const Sprite& sprite, Matrix& to_target) {
    TextureStore& textures = recorder.textures();
    // A shader reads the sprite in its own pixels, and in 3D each pixel has a scale of its own.
    const bool has_mipmaps = textures.data_of(sprite.texture).options.filter == Filter::mipmap &&
                             recorder.state.shader == no_entry && recorder.state.card == nullptr;
    const Vec2i halvings{has_mipmaps ? halvings_for(to_target.x_axis, sprite.width()) : 0,
                         has_mipmaps ? halvings_for(to_target.y_axis, sprite.height()) : 0};
    const TextureStore::Level level = textures.place_level_in(recorder.list, sprite, halvings);
    to_target.x_axis = to_target.x_axis * (1.0 * sprite.width() / level.source.w);
    to_target.y_axis = to_target.y_axis * (1.0 * sprite.height() / level.source.h);
    return level;
}

void apply_sprite(Recorder& recorder, const Sprite& sprite, Matrix to_texel, double reach) {
    const TextureOptions options = recorder.textures().data_of(sprite.texture).options;
    TextureStore::Level level{recorder.use(sprite), sprite.source};
    if (options.filter == Filter::mipmap) {
        Matrix to_target = to_texel.inverse();
        level = choose_level(recorder, sprite, to_target);
        to_texel =
            Matrix::scaling(1.0 * level.source.w / sprite.width(), 1.0 * level.source.h / sprite.height()) * to_texel;
    }
    apply_texture(recorder, level.place, level.source, to_texel, reach, options.repeat ? Wrap::repeat : Wrap::clamp);
}

void apply_radial_gradient(Recorder& recorder, Vec2 center, double radius, std::span<const GradientStop> stops) {
    // Facets cannot work out distances, so in 3D the gradient is a picture of a disc.
    const bool is_disc = recorder.state.card != nullptr;
    const std::uint32_t texture = recorder.textures().place_gradient_in(recorder.list, stops, is_disc);
    const Size size = recorder.list.textures[texture]->pixels.size();
    const double texels = (size.w - 1) * (is_disc ? 0.5 : 1);
    const Matrix outward{{texels, 0}, {0, texels}, is_disc ? Point::of(size.center()) : Point{}};
    const Matrix to_texel = outward * to_gradient(recorder.state, Point::of(center), {radius, 0});
    apply_texture(recorder, texture, Recti::of(size), to_texel, reach_in_box(recorder, to_texel),
                  is_disc ? Wrap::clamp : Wrap::radial);
}

bool check_brush(Recorder& recorder, const Brush& brush) {
    if (brush.kind == Brush::Kind::texture) {
        recorder.use(brush.sprite);
        if (brush.sprite.source.empty()) return false;
    } else if (brush.kind != Brush::Kind::color) {
        if (brush.stops.empty()) fail("a gradient needs at least one stop");
        float last = 0;
        for (const GradientStop& stop : brush.stops) {
            if (!(stop.position >= last && stop.position <= 1)) {
                fail("a gradient has a stop at {}; the positions must be from 0 to 1, and in rising order",
                     stop.position);
            }
            last = stop.position;
        }
    }
    return !recorder.is_invisible(premultiply(brush.color));
}

void apply_brush(Recorder& recorder, const Brush& brush) {
    switch (brush.kind) {
    case Brush::Kind::color: return;
    case Brush::Kind::linear_gradient: return apply_linear_gradient(recorder, brush);
    case Brush::Kind::radial_gradient:
        return apply_radial_gradient(recorder, brush.from, (Point::of(brush.to) - Point::of(brush.from)).length(),
                                     brush.stops);
    case Brush::Kind::texture: break;
    }
    const DrawState& state = recorder.state;
    const Matrix to_texel =
        (state.to_target * Matrix::of(brush.placement) * Matrix::scaling(1, state.downward())).inverse();
    apply_sprite(recorder, brush.sprite, to_texel, reach_in_box(recorder, to_texel));
}

}  // namespace detail
}  // namespace parlor
