#include "gfx/recording/path.hpp"
#include "space/space_view.hpp"

namespace parlor {

using namespace detail;

namespace {

/// `to_world` takes the image's pixels there.
void draw_endless(Recorder& recorder, const SpaceView& view, Matrix3 to_world, const Ground& ground) {
    const Sprite& image = ground.sprite;
    const bool has_image = !image.source.empty();
    const std::uint32_t texture = has_image ? recorder.use(image) : 0;
    if (has_image) {
        // Whole tiles nearer the eye, so that floats still tell texels apart far from the origin.
        const Point3 away = view.eye - to_world.origin;
        const auto tiles = [&](Point3 axis, int size) {
            return std::floor(dot(away, axis) / dot(axis, axis) / size) * size;
        };
        to_world.origin = to_world({tiles(to_world.x_axis, image.width()), tiles(to_world.y_axis, image.height()), 0});
    }
    const Matrix3 seen = view.to_screen * to_world;
    const std::optional<Projection> plane = Projection::of(seen.x_axis, seen.y_axis, seen.origin);
    if (!plane) return;
    Path path(recorder);
    path.add_projected(recorder.clipper.cover(*plane, view.near_depth, HUGE_VAL, recorder.state.clip));
    if (path.fill_flat(premultiply(ground.color)) == nullptr) return;
    make_facet(recorder, *plane, HUGE_VAL).mode.repeats = has_image;
    if (has_image) texture_facet(recorder, *plane, texture, image.source, {});
}

}  // namespace

void Renderer::draw(const Ground& ground) {
    const auto lay = [&](const SpaceView& view) {
        const Placement placement{ground.position, ground.rotation, {ground.scale, ground.scale, 1}};
        Matrix3 to_world = view.to_world(placement, false);
        if (ground.repeats || ground.sprite.source.empty()) {
            to_world.y_axis = to_world.y_axis * -north_of(view.y_axis);
            return draw_endless(recorder_, view, to_world, ground);
        }
        Card card = card_at(view, to_world, true, 0);
        card.reaches_horizon = true;
        on_card(recorder_, card,
                [&] { draw(Sprite(ground.sprite.texture, ground.sprite.source), {}, {.tint = ground.color}); });
    };
    in_world(recorder_, [&] {
        if (recorder_.state.perspective != nullptr) return in_space(recorder_, {}, 0, lay);
        in_space(recorder_, at_height(view_center(), ground.position.z), visible_rect().size().length(), lay);
    });
}

}  // namespace parlor
