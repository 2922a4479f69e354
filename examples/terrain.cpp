// A kart on a tiled plain, among billboard trees and under a sky. The arrows drive, and Space looks down in 2D.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Color haze = Color::hex("d6ecf5");
constexpr float track_radius = 300;
constexpr float top_speed = 150;

Image sky_image() {
    return Image::generate(512, 256, [](int x, int y) {
        const float round = static_cast<float>(x) * math::tau / 512;
        const float height = static_cast<float>(128 - y) / 128;
        const float hills = 0.045f + 0.025f * math::sin(5 * round) + 0.012f * math::sin(13 * round);
        if (height < hills) return lerp(haze, Color::hex("8fb0cf"), height * 20);
        return lerp(haze, Color::hex("3f86d9"), height * 3);
    });
}

Image grass_image(Random& random) {
    return Image::generate(32, 32, [&](int x, int y) {
        const Color plain = Color::hex(x / 16 == y / 16 ? "58a846" : "4f9c40");
        return lerp(plain, Color::hex("8fce5a"), random.chance(0.06f) ? 0.6f : 0);
    });
}

/// A ring road with kerbs, at two units to a pixel.
Image track_image() {
    return Image::generate(360, 360, [](int x, int y) {
        const Vec2 at = Vec2i{x - 180, y - 180} * 2.0f;
        const float off_middle = math::abs(at.length() - track_radius);
        if (off_middle > 46) return Color::transparent;
        if (off_middle < 40) return Color::hex("5b5f6b");
        return math::floor_to_int(at.angle() * 16) % 2 == 0 ? Color::hex("e8434f") : Color::white;
    });
}

Image tree_image() {
    return Image::generate(24, 40, [](int x, int y) {
        const int reach = 2 + y % 11 / 2 + y / 11 * 2;
        if (y < 33 && x >= 12 - reach && x < 12 + reach) return Color::hex(x < 11 ? "2f8047" : "20603a");
        return y >= 33 && x >= 10 && x < 14 ? Color::hex("6b4a2f") : Color::transparent;
    });
}

class Kart final : public Behavior {
public:
    void on_create() override {
        Graphics& gfx = context().gfx();
        const auto add_part = [&](const MeshData& shape, Vec3 at, Color color) {
            add_mesh(gfx.mesh(shape), {.offset = at.xy(), .tint = color, .z = at.z, .mode = DrawMode::solid});
        };
        add_rect({20, 15}, Color::black.faded(0.3f));
        for (const Vec2 wheel : {Vec2{5, 6}, Vec2{5, -6}, Vec2{-6, 6}, Vec2{-6, -6}})
            add_part(MeshData::box({5, 3, 5}), at_height(wheel, 2.5f), Color::hex("2b2b33"));
        add_part(MeshData::box({18, 9, 3}), {0, 0, 3.5f}, Color::hex("ff4545"));
        add_part(MeshData::sphere(3, 12), {-2, 0, 8}, Color::hex("ffec27"));
        add_collider(Circle{{}, 8});

        const ParticleSpec dust{
            .speed = {2, 12}, .lifetime = {0.3f, 0.6f}, .size = {1, 4}, .color = {haze.faded(0.6f), haze.faded(0)}};
        add_emitter(Emitter(dust, {.rate = 20}), {.offset = {-10, 0}, .z = 2, .mode = DrawMode::facing_scaled});
    }

    void on_update(Context& ctx) override {
        const Vec2 stick = ctx.input().axis("move");
        speed_ = math::approach(speed_, -stick.y * top_speed, 120 * ctx.dt());
        set_spin(stick.x * 2 * speed_ / top_speed);
        set_velocity(Vec2::from_angle(rotation()) * speed_);
        move_and_slide();
    }

private:
    float speed_ = 0;
};

class Circuit final : public Scene {
public:
    void on_enter(Context& ctx) override {
        Graphics& gfx = ctx.gfx();
        atmosphere() = {.sun = {110, 105, 90},
                        .environment = gfx.environment(Panorama::from_image(sky_image())),
                        .fog = {haze, 150, 1100}};
        const Actor land = spawn();
        land.add_ground({.sprite = gfx.texture(grass_image(ctx.random()))});
        land.add_ground({.position = {-360, -360}, .sprite = gfx.texture(track_image()), .repeats = false, .scale = 2});

        const Texture tree = gfx.texture(tree_image());
        for (int i = 0; i < 300; ++i) {
            const Vec2 at = ctx.random().point_in_circle({}, 800);
            if (math::abs(at.length() - track_radius) < 60) continue;
            const Actor pine = spawn({.position = at});
            pine.add_sprite(tree, {.anchor = anchor::bottom, .mode = DrawMode::facing_scaled});
            pine.add_collider(Circle{{}, 3}, {.solid = true});
        }
        spawn({.position = {track_radius - 14, -90}, .z = 36})
            .add_text("START", {.scale = 2, .outline = Color::black},
                      {.tilt = math::pi / 2, .mode = DrawMode::oriented, .two_sided = true});

        kart_ = spawn({.position = {track_radius, 0}, .rotation = -math::pi / 2});
        kart_.add<Kart>();
        follow(kart_);
        chaser_.set_heading(kart_.rotation());
    }

    void on_late_update(Context& ctx) override {
        const float lag = kart_.rotation() - chaser_.heading();
        chaser_.set_heading(chaser_.heading() + lag * 5 * ctx.dt());
        chaser_.set_position(at_height(kart_.position() - Vec2::from_angle(chaser_.heading()) * 48, 26));
        chaser_.set_pitch(-0.2f);
        chaser_.set_roll(lag * 0.15f);
        set_camera_3d(ctx.input().down("action") ? std::nullopt : std::optional(chaser_));
    }

private:
    Actor kart_;
    Camera3D chaser_{Config().canvas};
};

}  // namespace

int main(int argc, char** argv) { return run<Circuit>({.title = "Terrain", .args = {argc, argv}}); }
