#include "physics/lab.hpp"
#include "support/allocations.hpp"

namespace parlor::test {
namespace {

IN_BOTH_Y_CONVENTIONS(BodyMemory);

TEST_P(BodyMemory, AskingForTheMassAllocatesNothingInUpdateOrInDraw) {
    struct Scales : Behavior {
        void on_update(Context&) override { weigh(); }
        void on_draw(Renderer&) const override { weigh(); }
        void weigh() const {
            const long before = allocations;
            mass = rigid_body().mass();
            center = rigid_body().center_of_mass();
            made += allocations - before;
            ++calls;
        }

        mutable float mass = 0;
        mutable Vec2 center;
        mutable long made = 0;
        mutable int calls = 0;
    };
    physics().set_gravity({});
    const std::vector<Vec2> arch{{-6, 0}, {-2, 0}, {-2, 4}, {2, 4}, {2, 0}, {6, 0}, {6, 8}, {-6, 8}};
    for (const BodyType type : {BodyType::dynamic, BodyType::kinematic}) {
        Actor actor;
        rig.tick([&] {
            actor =
                body(CollisionShape::polygon(arch), {type == BodyType::dynamic ? 10.0f : 40.0f, 10}, {.type = type});
        });
        const Scales& scales = actor.add<Scales>();
        step(2);
        const int updates = scales.calls;
        rig.play.screenshot();
        EXPECT_GT(scales.calls, updates);
        EXPECT_EQ(scales.made, 0);
        EXPECT_NEAR(scales.mass, 12 * 8 - 4 * 4, 1e-3);
        EXPECT_NEAR(scales.center.y - actor.position().y, (96 * 4 - 16 * 2) / 80.0, 1e-3);
    }
}

}  // namespace
}  // namespace parlor::test
