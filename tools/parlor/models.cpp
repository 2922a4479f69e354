#include "models.hpp"

#include <algorithm>

#include "parlor/gfx.hpp"
#include "parlor/space.hpp"

namespace parlor::command {

Image portrait_of(const ModelData& model, Size size) {
    Graphics gfx;
    const Mesh mesh = gfx.model(model);
    const Vec3 middle = mesh.low(YAxis::up) / 2 + mesh.high(YAxis::up) / 2;
    // It is shrunk to fit a ball of radius 1, so that no model is too large or too small for the camera's floats.
    const float scale = 1 / std::max((mesh.high(YAxis::up) - middle).length(), 1e-30f);

    constexpr float half_angle = math::pi / 12;
    const float narrowness = std::min(size.to_vec2().x / size.to_vec2().y, 1.0f);
    const float distance = 1 / math::sin(math::atan2(math::tan(half_angle) * narrowness, 1));
    Camera3D camera(size, YAxis::up);
    camera.set_field_of_view(2 * half_angle);
    camera.set_position(Vec3{0.5f, -1, 0.55f}.normalized() * distance);
    camera.look_at({});
    camera.set_depths(distance / 2, distance * 2);
    gfx.render(size, Color::transparent, [&](Renderer& r) {
        r.with_camera(camera, [&] {
            r.draw(mesh, {.position = middle * -scale, .scale = {scale, scale, scale}, .mode = DrawMode::solid});
        });
    });
    return gfx.screenshot();
}

}  // namespace parlor::command
