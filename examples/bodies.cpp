// Rigid bodies: shapes tumble over a tile map, and a walker pushes them about. Click to drop more, and press C to see
// the colliders.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr float walk_speed = 110;
constexpr float jump_speed = 330;
constexpr int most_shapes = 60;

/// The walker is no rigid body but a character controller, so it goes exactly where it is steered.
class Walker : public Behavior {
public:
    void on_create() override { add_collider(add_rounded_rect({14, 22}, 4, Color::white, {.anchor = anchor::bottom})); }

    void on_update(Context& ctx) override {
        const bool jumps = is_on_ground_ && ctx.input().pressed("action");
        const float falling = velocity().y + scene().physics().gravity().y * ctx.dt();
        set_velocity({ctx.input().axis("move").x * walk_speed, jumps ? -jump_speed : falling});
        is_on_ground_ = move_and_slide().on_ground;
    }

private:
    bool is_on_ground_ = false;
};

/// Sounds a knock that is as loud as the body was hit.
class Knock : public Behavior {
public:
    explicit Knock(Sound sound) : sound_(std::move(sound)) {}

    void on_collision_enter(const Collision& collision) override {
        const float speed_change = collision.impulse / rigid_body().mass();
        if (speed_change > 80) context().audio().play(sound_, {.volume = math::clamp(speed_change / 2000, 0, 0.4f)});
    }

private:
    Sound sound_;
};

class Yard : public Scene {
public:
    void on_enter(Context& ctx) override {
        add_level(ctx.gfx());
        spawn<Walker>({.position = {150, 224}});
        for (int i = 0; i < 20; ++i) after(Ticks{8 * i}, [this] { drop({context().random().between(30, 450), -20}); });
    }

    void on_update(Context& ctx) override {
        if (ctx.input().pressed(MouseButton::left)) drop(camera().screen_to_world(ctx.input().pointer()));
        if (ctx.input().pressed(Key::c)) show_colliders(shows_colliders_ = !shows_colliders_);
    }

private:
    /// A tile map with a collider is part of the bodies' surroundings, with no further code.
    void add_level(Graphics& gfx) {
        const Color stone = Color::hex("4a5580");
        const auto picture = [&](auto is_filled) {
            return gfx.texture(
                Image::generate(32, 32, [&](int x, int y) { return is_filled(x, y) ? stone : Color::transparent; }));
        };
        TileMap map(
            {{1, {.sprite = picture([](int, int) { return true; }), .solidity = Solidity::solid}},
             {2,
              {.sprite = picture([](int x, int y) { return x <= y; }), .solidity = Solidity::solid, .slope = {1, 0}}},
             {3, {.sprite = picture([](int, int y) { return y < 5; }), .solidity = Solidity::one_way}}});
        map.add(TileLayer::from_ascii(
            {
                "#...............#",
                "#...............#",
                "#...............#",
                "#...............#",
                "#...............#",
                "#>........---...#",
                "##>.............#",
                "#################",
                "#################",
            },
            {{'#', 1}, {'>', 2}, {'-', 3}}, {.cell_size = {32, 32}}));
        const Actor level = spawn({.position = {-32, 0}});
        level.add_collider(level.add_tile_map(map, {.anchor = anchor::top_left}));
    }

    /// A collider and `add_rigid_body` are all that a body needs.
    void drop(Vec2 position) {
        Random& random = context().random();
        const Color color = Color::hsv(random.between(0, 1), 0.55f, 1);
        const Actor shape = spawn({.position = position, .spin = random.between(-3, 3), .tags = {"shape"}});
        RigidBodyOptions material;
        switch (random.integer(0, 3)) {
        case 0: shape.add_collider(shape.add_rect({26, 26}, color)); break;
        case 1:
            shape.add_rounded_rect({44, 12}, 6, color);
            shape.add_collider(Capsule{{-16, 0}, {16, 0}, 6});
            break;
        case 2:
            // A concave polygon is split into convex ones.
            shape.add_collider(
                shape.add_polygon({{-16, -16}, {-4, -16}, {-4, 4}, {16, 4}, {16, 16}, {-16, 16}}, color));
            break;
        default:
            shape.add_collider(shape.add_circle(11, color));
            material = {.restitution = 0.7f, .angular_damping = 1};
        }
        shape.add_rigid_body(material);
        shape.add<Knock>(knock_);
        if (count("shape") > most_shapes) tagged("shape").front().destroy();
    }

    Sound knock_ = synthesize(tones::hit());
    bool shows_colliders_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Yard>({.title = "Bodies",
                      .canvas = {480, 270},
                      .args = {argc, argv},
                      .scaling = Scaling::native,
                      .background = Color::hex("1b1f35"),
                      .smooth = true});
}
