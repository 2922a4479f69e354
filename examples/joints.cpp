// Joints: drive a car over a bridge that breaks under too much weight, toward a wrecking ball. Drag anything with the
// pointer, and press C to see the colliders and the joints.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr float road_y = 190;
constexpr Color stone = Color::hex("4a5580");
constexpr Color wood = Color::hex("d9a066");
constexpr Color steel = Color::hex("c7d0e8");
constexpr Color paint = Color::hex("ff5d73");

class Playground : public Scene {
public:
    void on_enter(Context& /*ctx*/) override {
        // An actor with no rigid body holds its end of a joint still.
        const Actor land = spawn();
        for (const Rect rect : {Rect{-20, road_y, 140, 100}, Rect{280, road_y, 220, 100}, Rect{120, 266, 160, 24},
                                Rect{-20, -200, 20, 400}, Rect{480, -200, 20, 400}})
            land.add_collider(land.add_rect(rect.size(), stone, {.offset = rect.center()}), {.solid = true});
        add_bridge(land);
        add_car({55, road_y - 24});

        const Actor ball = spawn({.position = {330, 70}});
        ball.add_collider(ball.add_circle(13, steel));
        ball.add_rigid_body({.density = 4});
        rope_ = physics().add_rope_joint(land, ball, {.first_anchor = Vec2{390, 10}, .length = 130});
        for (int i = 0; i < 4; ++i) add_box({440, road_y - 9 - 18 * static_cast<float>(i)}, {18, 18}, wood);
    }

    void on_update(Context& ctx) override {
        const Input& input = ctx.input();
        for (const Joint& axle : axles_)
            axle.set_motor(JointMotor{.speed = 14 * input.axis("move").x, .max_force = 3e6f});
        drag(input, camera().screen_to_world(input.pointer()));
        if (input.pressed(Key::c)) show_colliders(shows_colliders_ = !shows_colliders_);
    }

    void on_draw_behind(Context& /*ctx*/, Renderer& r) const override {
        r.with_camera(view(), [&] {
            for (const Joint& joint : {rope_, hand_}) {
                if (joint) r.line(joint.first_anchor(), joint.second_anchor(), steel);
            }
        });
    }

private:
    Actor add_box(Vec2 position, Vec2 size, Color color, const RigidBodyOptions& options = {}) {
        Actor box = spawn({.position = position});
        box.add_collider(box.add_rounded_rect(size, 2, color));
        box.add_rigid_body(options);
        return box;
    }

    void add_bridge(const Actor& land) {
        constexpr int plank_count = 8;
        Actor previous = land;
        for (int i = 0; i <= plank_count; ++i) {
            const Vec2 hinge{120 + 20 * static_cast<float>(i), road_y + 3};
            const Actor next = i < plank_count ? add_box(hinge + Vec2{10, 0}, {20, 6}, wood, {.density = 3}) : land;
            physics().add_revolute_joint(previous, next, {.anchor = hinge, .breaking_force = 6e7f});
            previous = next;
        }
    }

    void add_car(Vec2 position) {
        const Actor car = add_box(position, {56, 14}, paint);
        for (const float x : {-19.0f, 19.0f}) {
            const Actor wheel = spawn({.position = position + Vec2{x, 14}});
            wheel.add_collider(wheel.add_circle(9, steel));
            wheel.add_rect({12, 3}, stone);
            wheel.add_rigid_body({.friction = 1.5f});
            axles_.push_back(physics().add_wheel_joint(car, wheel, {.spring = {.frequency = 5}}));
        }
    }

    void drag(const Input& input, Vec2 pointer) {
        if (!input.down(MouseButton::left)) return hand_.destroy();
        if (hand_) return hand_.set_target(pointer);
        const std::optional<Hit> hit = collisions().find_at(pointer);
        if (hit && actor(*hit).has_rigid_body()) hand_ = physics().add_mouse_joint(actor(*hit), {.anchor = pointer});
    }

    std::vector<Joint> axles_;
    Joint rope_;
    Joint hand_;
    bool shows_colliders_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Playground>({.title = "Joints",
                            .canvas = {480, 270},
                            .args = {argc, argv},
                            .scaling = Scaling::native,
                            .background = Color::hex("1b1f35"),
                            .smooth = true});
}
