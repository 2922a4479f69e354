// Pictures.
#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "gfx/paths/brushes.hpp"
#include "gfx/recording/blit_batch.hpp"
#include "gfx/recording/path.hpp"
#include "gfx/recording/recorder.hpp"
#include "gfx/shading.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// A checked sprite that is about to be drawn.
struct Picture {
    std::uint32_t texture;
    Recti source;
    Pixel tint;
    const Sprite* sprite = nullptr;  ///< Null for an outline, which has no mipmaps.
};

/// Records a picture pixel for pixel, with its top-left corner at the nearest pixel to `corner`.
void add_blit(Recorder& recorder, const Picture& picture, Point corner, bool flip_x, bool flip_y) {
    if (!in_range(corner)) return;
    const int x = round_half_up(corner.x);
    const int y = round_half_up(corner.y);
    const Box box = recorder.state.clip.narrowed(x, y, x + picture.source.w, y + picture.source.h);
    if (!box.empty()) make_blit(recorder.add(box, picture.tint), picture.texture, picture.source, x, y, flip_x, flip_y);
}

/// Records a picture whose own pixels `to_target` takes to the target's.
void add_mapped(Recorder& recorder, const Picture& picture, Matrix to_target) {
    const TextureData& texture = *recorder.list.textures[picture.texture];
    const bool floats = recorder.state.is_smooth && texture.filter == Filter::linear;
    Point size = Point::of(picture.source.size().to_vec2());
    if (recorder.state.card != nullptr) {
        // Seen from straight above, a corner on the middle of a pixel then goes right and down, as it is rounded in 2D.
        constexpr double nudge = 1.0 / 64;
        const double way_down = recorder.state.card->y_axis == YAxis::down ? 1 : -1;
        to_target.origin = to_target.origin + Point{nudge, nudge * way_down} * to_target.mean_scale();
    } else if (to_target.is_whole_scale() && (!floats || is_on_grid(to_target.origin))) {
        to_target.origin = to_target.origin.rounded();
        // A shader needs the sprite's region, which a blit does not hold.
        if (std::abs(to_target.x_axis.x) == 1 && std::abs(to_target.y_axis.y) == 1 &&
            recorder.state.shader == no_entry) {
            const Point from = to_target.origin;
            const Point to = to_target(size);
            add_blit(recorder, picture, {std::min(from.x, to.x), std::min(from.y, to.y)}, to.x < from.x, to.y < from.y);
            return;
        }
    }
    TextureStore::Level level{picture.texture, picture.source};
    const bool is_slanted =
        texture.filter == Filter::linear && !to_target.is_axis_aligned() && recorder.state.card == nullptr;
    if ((floats || is_slanted || texture.options.filter == Filter::mipmap) && picture.sprite != nullptr &&
        !picture.source.empty()) {
        level = choose_level(recorder, *picture.sprite, to_target);
        size = Point::of(level.source.size().to_vec2());
    }
    // A border that is transparent is soft already, and a hard edge is faster.
    const ScopedValue hard(recorder.state.has_hard_edges, recorder.state.has_hard_edges || level.hull.has_value());
    const Command* command = add_rectangle(recorder, to_target, {}, size, picture.tint);
    if (command == nullptr) return;
    const Matrix to_texel = to_target.inverse();
    apply_texture(recorder, level.place, level.source, to_texel, std::max(size.x, size.y));
    // Other blends and effects may change a pixel where the picture is transparent.
    const bool is_plain =
        command->paint == Paint::texture && (command->blend == Blend::alpha || command->blend == Blend::add);
    if (!level.hull || !is_plain) return;
    if (const std::optional<PlacedHull> placed = PlacedHull::of(*level.hull, to_texel, command->box)) {
        recorder.list.shadings.back().hull = static_cast<int>(recorder.list.hulls.size());
        recorder.list.hulls.push_back(*placed);
    }
}

/// Takes a sprite's own pixels to offsets from the point at which it is drawn, with +y down.
Matrix about_origin(Recti source, Origin origin, bool flip_x, bool flip_y) {
    Matrix result = Matrix::scaling(flip_x ? -1 : 1, flip_y ? -1 : 1);
    const Vec2 in_place = Vec2i{flip_x ? source.w : 0, flip_y ? source.h : 0};
    result.origin = result.direction(Point::of(origin.is_set ? origin.point : in_place)) * -1;
    return result;
}

/// Takes a sprite's own pixels to the target's.
Matrix placement(const DrawState& state, const Sprite& sprite, Vec2 position, const DrawOptions& options) {
    const Origin& origin = options.origin.is_set ? options.origin : sprite.origin;
    const Matrix pose = Matrix::of({{}, options.rotation, options.scale}) * Matrix::scaling(1, state.downward());
    Matrix placed = state.to_target * pose;
    // Pictures with no origin are often tiles, which must not snap apart at a fractional zoom.
    const bool may_snap = origin.is_set || (state.snaps && (state.to_canvas * pose).is_whole_scale());
    placed.origin = may_snap ? state.anchor(position) : state.to_target(position);
    return placed * about_origin(sprite.source, origin, options.flip_x, options.flip_y);
}

/// Whether the options surely neither rotate nor scale. Each field is read by itself: the caller has only just stored
/// them, and a load that spans two of its stores would stall.
bool is_plain(const DrawOptions& options) {
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    return (bits(options.rotation) | (bits(options.scale.x) ^ bits(1)) | (bits(options.scale.y) ^ bits(1))) == 0;
}

[[gnu::noinline]] void add_sprite(Recorder& recorder, const Sprite& sprite, Vec2 position, const DrawOptions& options) {
    const Picture picture{recorder.use(sprite), sprite.source, premultiply(options.tint), &sprite};
    if (recorder.is_invisible(picture.tint)) return;
    const DrawState& state = recorder.state;
    if (!state.is_unscaled || options.rotation != 0 || options.scale != Scale{} || state.shader != no_entry) {
        return add_mapped(recorder, picture, placement(state, sprite, position, options));
    }

    const Origin& origin = options.origin.is_set ? options.origin : sprite.origin;
    Point corner = Point{position.x, position.y * state.to_target.y_axis.y} + state.to_target.origin;
    if (origin.is_set) {
        const Point point = Point::of(origin.point);
        corner = state.anchor(position) - Point{options.flip_x ? sprite.source.w - point.x : point.x,
                                                options.flip_y ? sprite.source.h - point.y : point.y};
    }
    add_blit(recorder, picture, corner, options.flip_x, options.flip_y);
}

}  // namespace

void Renderer::draw(const Sprite& sprite, Vec2 position, const DrawOptions& options) {
    Recorder& recorder = recorder_;
    const DrawState& state = recorder.state;
    if (!state.is_unscaled || !is_plain(options) || options.tint.a == 0 || !recorder.can_add_directly()) {
        return add_sprite(recorder, sprite, position, options);
    }
    if (!recorder.has_used(sprite)) return add_sprite(recorder, sprite, position, options);
    const std::uint32_t texture = recorder.place_of(sprite);

    const PointLanes upright = lanes_of(position) * PointLanes{1, state.to_target.y_axis.y};
    const PointLanes size = lanes_of(WholeLanes{sprite.source.w, sprite.source.h});
    PointLanes corner = upright + lanes_of(state.to_target.origin);
    if (options.origin.is_set || sprite.origin.is_set) {
        if (state.snaps) {
            const PointLanes on_canvas = upright + lanes_of(state.to_canvas.origin);
            if (!in_range(on_canvas)) return add_sprite(recorder, sprite, position, options);
            corner = rounded(on_canvas) + lanes_of(state.canvas_to_target.origin);
        }
        const PointLanes origin = lanes_of((options.origin.is_set ? options.origin : sprite.origin).point);
        const PointLanes flipped = lanes_of(WholeLanes{options.flip_x, options.flip_y});
        corner -= flipped != 0 ? size - origin : origin;
    }
    if (!in_range(corner)) return;
    const WholeLanes at = round_half_up(corner);
    const BoxBits box = recorder.clip_lanes().narrowed(lanes_of(at), lanes_of(at) + size);
    if (box == BoxBits::none) return;
    make_blit(recorder.add_directly(box, premultiply(options.tint)), texture, sprite.source, at[0], at[1],
              options.flip_x, options.flip_y);
}

void Renderer::draw_outline(const Sprite& sprite, Vec2 position, const DrawOptions& options, int width) {
    constexpr int widest = 64;
    if (width > widest) fail("draw_outline: the width is {}; it can be at most {}", width, widest);
    const std::uint32_t place = recorder_.use(sprite);
    const bool is_filtered = recorder_.list.textures[place]->filter == Filter::linear;
    const Pixel tint = premultiply(options.tint);
    if (recorder_.is_invisible(tint) || width < 1) return;
    const Picture picture{
        recorder_.textures().place_outline_in(recorder_.list, sprite, width, is_filtered && is_smooth()),
        {0, 0, sprite.width() + 2 * width, sprite.height() + 2 * width},
        tint};
    const Matrix outward{.origin = Point{-1, -1} * width};
    add_mapped(recorder_, picture, placement(recorder_.state, sprite, position, options) * outward);
}

void Renderer::draw_stretched(const Sprite& sprite, Rect area, const StretchOptions& options) {
    const Picture picture{recorder_.use(sprite), sprite.source, premultiply(options.tint), &sprite};
    if (recorder_.is_invisible(picture.tint) || area.empty() || sprite.source.empty()) return;
    const DrawState& state = recorder_.state;
    Matrix placed = Matrix::scaling(double{area.w} / sprite.width(), state.downward() * area.h / sprite.height());
    placed.origin = {area.x, double{area.y} + (state.y_axis == YAxis::up ? area.h : 0)};
    add_mapped(recorder_, picture,
               state.to_target * placed * about_origin(sprite.source, {}, options.flip_x, options.flip_y));
}

}  // namespace parlor
