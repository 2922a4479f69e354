// 2D drawing on planes in space, and lines through it.
#include "space/space_view.hpp"

namespace parlor {
namespace detail {

Card card_at(const SpaceView& view, const Matrix3& to_world, bool is_two_sided, double distance) {
    const Point3 normal = cross(to_world.x_axis, to_world.y_axis);
    Card card{.scale = view.pixels_per_unit(distance) * std::sqrt(normal.length()), .y_axis = view.y_axis};
    const Matrix3 seen = view.to_screen * to_world;
    card.projection = Projection::of(seen.x_axis * (1 / card.scale), seen.y_axis * (1 / card.scale), seen.origin);
    // A picture that is mirrored still faces the same way.
    const bool is_mirrored = dot(normal, to_world.z_axis) < 0;
    if (card.projection && !is_two_sided && view.shows_front(*card.projection) == is_mirrored) card.projection.reset();
    if (!card.projection) card.scale = 1;
    return card;
}

void on_card(Recorder& recorder, const Card& card, FunctionRef<void()> body) {
    DrawState inner = recorder.state;
    inner.card = &card;
    inner.set_space({}, card.y_axis, false);
    recorder.within(inner, body);
}

}  // namespace detail

using namespace detail;

void Renderer::with_placement(const Placement& placement, FunctionRef<void()> body) {
    const DrawMode mode = placement.mode;
    const bool is_facing = mode == DrawMode::facing || mode == DrawMode::facing_scaled;
    const auto place = [&](const SpaceView& view) {
        const Matrix3 to_world = view.to_world(placement, false);
        const double distance = is_facing ? view.to_screen(to_world.origin).z : (to_world.origin - view.eye).length();
        Card card = card_at(view, to_world, placement.two_sided || is_facing, distance);
        card.is_wire = mode == DrawMode::wireframe;
        if (mode == DrawMode::solid) {
            const Point3 normal = unit(cross(to_world.x_axis, to_world.y_axis));
            card.light = view.light_on(normal * (dot(normal, view.eye - to_world.origin) < 0 ? -1 : 1));
        }
        on_card(recorder_, card, body);
    };
    in_world(recorder_, [&] {
        const bool is_flat = recorder_.state.perspective == nullptr;
        if (is_flat && (is_facing || mode == DrawMode::match_camera))
            return with_transform({placement.position.xy(), placement.rotation, placement.scale.xy()}, body);
        in_space(recorder_, placement.position, is_flat ? visible_rect().size().length() : 0, place);
    });
}

void Renderer::line_3d(Vec3 from, Vec3 to, Color color) {
    if (recorder_.state.perspective == nullptr) return in_world(recorder_, [&] { line(from.xy(), to.xy(), color); });
    const Matrix3& to_screen = recorder_.state.perspective->to_screen;
    add_wire(recorder_, to_screen(to_point(from)), to_screen(to_point(to)), premultiply(color));
}

}  // namespace parlor
