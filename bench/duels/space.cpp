// A ground plane beside pixman's projective transform, and textured triangles beside OpenGL with a depth buffer.
#include <fmt/format.h>
#include <pixman.h>

#include <cmath>
#include <memory>
#include <parlor/gfx.hpp>
#include <parlor/space.hpp>

#include "duel.hpp"
#include "duels/gl_triangles.hpp"
#include "scenes/measure.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int triangle_count = 10'000;
/// A right-angled triangle with two such sides has 200 pixels.
constexpr float triangle_side = 20;
constexpr float eye_height = 100;
/// pixman 0.42 divides wrongly where a coordinate is negative.
constexpr float eye_place = 400;
constexpr float ground_pitch = -0.9f;

/// Smooth, so that a peer's choice of the next texel hardly counts.
Image waves() {
    return Image::generate(256, 256, [](int x, int y) {
        const auto wave = [](int at) {
            return static_cast<std::uint8_t>(128 + 100 * math::sin(static_cast<float>(at) * math::tau / 128));
        };
        return Color{wave(x), wave(y), wave(x + y)};
    });
}

void check_alike(const char* work, const Image& ours, const Image& theirs, double allowed_error) {
    if (const double error = mean_error(ours, theirs); error > allowed_error)
        throw Error(
            fmt::format("{}: the pictures are {:.3f} levels apart, but {} are allowed", work, error, allowed_error));
}

class PixmanGround {
public:
    explicit PixmanGround(const Camera3D& camera) {
        // Each row of the matrix is a sum of a pixel's x, its y and 1.
        const float focal = frame_size.center().y / math::tan(camera.field_of_view() / 2);
        const Vec3 per_x = camera.right() / focal;
        const Vec3 per_y = -camera.up() / focal;
        const Vec3 corner = camera.forward() - per_x * frame_size.center().x - per_y * frame_size.center().y;
        // As large as 16.16 allows, for precision.
        constexpr double scale = 40;
        pixman_transform_t transform{};
        for (int column = 0; const Vec3 ray : {per_x, per_y, corner}) {
            transform.matrix[0][column] = pixman_double_to_fixed(scale * (eye_height * ray.x - eye_place * ray.z));
            transform.matrix[1][column] = pixman_double_to_fixed(scale * (eye_height * ray.y - eye_place * ray.z));
            transform.matrix[2][column++] = pixman_double_to_fixed(scale * -ray.z);
        }
        pixman_image_set_transform(source_.get(), &transform);
        pixman_image_set_repeat(source_.get(), PIXMAN_REPEAT_NORMAL);
        pixman_image_set_filter(source_.get(), PIXMAN_FILTER_NEAREST, nullptr, 0);
    }

    void draw() {
        pixman_image_composite32(PIXMAN_OP_SRC, source_.get(), nullptr, target_.get(), 0, 0, 0, 0, 0, 0, frame_size.w,
                                 frame_size.h);
    }

    Image frame{frame_size.w, frame_size.h};

private:
    using Handle = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;

    /// Its bytes are only moved, so their order does not matter.
    static Handle wrap(Image& image) {
        return {pixman_image_create_bits(PIXMAN_a8r8g8b8, image.width(), image.height(),
                                         reinterpret_cast<std::uint32_t*>(image.pixels().data()), image.width() * 4),
                pixman_image_unref};
    }

    Image texels_ = waves();
    Handle source_ = wrap(texels_);
    Handle target_ = wrap(frame);
};

Sides ground_sides() {
    Camera3D camera(frame_size);
    camera.set_position({eye_place, eye_place, eye_height});
    camera.set_pitch(ground_pitch);
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = 1});
    const Ground ground{.sprite = gfx->texture(waves())};
    const auto peer = std::make_shared<PixmanGround>(camera);
    const Sides sides{[=] {
                          return gfx->render(frame_size, background,
                                             [&](Renderer& r) { r.with_camera(camera, [&] { r.draw(ground); }); }),
                                 0;
                      },
                      [=] { return peer->draw(), 0; }};
    sides.parlor();
    sides.baseline();
    check_alike("ground", gfx->screenshot(), peer->frame, 0.5);
    return sides;
}

/// In no order, at depths from 100 to 200, and each at a slant.
MeshData scattered_triangles(const Camera3D& camera) {
    Random random(1);
    MeshData mesh;
    for (int i = 0; i < triangle_count; ++i) {
        const Vec2 start = random.point_in(Rect::of(frame_size));
        const Vec2 side = Vec2::from_angle(random.angle()) * triangle_side;
        const Vec2 uv = random.point_in({0, 0, 0.9f, 0.9f});
        const float depth = random.between(100, 200);
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{0, 1}, Vec2{1, 0}}) {
            const Vec3 way = camera.screen_to_ray(start + side * corner.x + side.perpendicular() * corner.y).direction;
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(
                {.position = way * ((depth + random.between(-4, 4)) / way.y), .uv = uv + corner * 0.08f});
        }
    }
    return mesh;
}

Sides triangle_sides(int threads) {
    const Camera3D camera(frame_size, YAxis::up);
    const MeshData data = scattered_triangles(camera);
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = threads});
    const Mesh mesh = gfx->mesh(data, {.texture = gfx->texture(waves())});
    const auto peer = std::make_shared<GlTriangles>(data, waves(), camera);
    const Sides sides{[=] {
                          return gfx->render(frame_size, background,
                                             [&](Renderer& r) { r.with_camera(camera, [&] { r.draw(mesh, {}); }); }),
                                 0;
                      },
                      [=] { return peer->draw(), 0; }};
    sides.parlor();
    sides.baseline();
    check_alike("triangles", gfx->screenshot(), peer->picture(), 0.1);
    return sides;
}

}  // namespace

std::vector<Duel> space_duels() {
    return {{"ground", "pixman", as_fast(2), 4, ground_sides},
            {"triangles", "OpenGL, in CPU time", as_fast(2), 4, [] { return triangle_sides(1); }},
            {"triangles-2", "OpenGL, by the clock, on two threads", as_fast(2), 4, [] { return triangle_sides(2); },
             wall_ms}};
}

}  // namespace bench
