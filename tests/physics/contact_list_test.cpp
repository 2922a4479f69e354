// The contacts of rigid bodies in `scene.collisions().contacts()`.
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

class ListedContacts : public Lab {
protected:
    void SetUp() override {}

    /// Describes the latest contacts as "phase a b", by their colliders' indexes.
    Log listed() const {
        constexpr std::array phases{"enter ", "stay ", "exit "};
        Log lines;
        for (const Contact& each : scene().collisions().contacts()) {
            lines.push_back(phases[static_cast<int>(each.phase)] + std::to_string(each.a.index()) + " " +
                            std::to_string(each.b.index()));
        }
        return lines;
    }
};

INSTANTIATE_TEST_SUITE_P(, ListedContacts, ::testing::Values(YAxis::down, YAxis::up), name_of_y_axis);

TEST_P(ListedContacts, IncludeThoseOfBodiesWithTheirPhasesInOrder) {
    ground();
    const Actor lower = crate({0, -8});
    solid({-2, -10, 4, 4}, {});
    const Actor upper = crate({0, -30});
    ASSERT_TRUE(rig.play.step_until([&] { return listed().size() == 3; }, 20));
    EXPECT_THAT(listed(), ElementsAre("stay 0 1", "stay 1 2", "enter 1 3"));
    step(100);
    ASSERT_TRUE(lower.rigid_body().is_asleep());
    ASSERT_THAT(listed(), ElementsAre("stay 0 1", "stay 1 2", "stay 1 3"));
    const Contact between = scene().collisions().contacts()[2];
    EXPECT_LT(distance(seen(between.normal), {0, 1}), 0.01);
    EXPECT_LT(distance(seen(between.point), {0, -16}), 0.3);

    upper.destroy();
    step();
    EXPECT_THAT(listed(), ElementsAre("exit 1 3", "stay 0 1", "stay 1 2"));
    lower.teleport({100, -100 * down});
    step();
    EXPECT_THAT(listed(), ElementsAre("exit 0 1", "exit 1 2"));
    step();
    EXPECT_THAT(listed(), IsEmpty());
}

TEST_P(ListedContacts, IncludeABounceThatIsOverWithinItsTick) {
    physics().set_gravity({});
    ground();
    ball({0, -30}, {.restitution = 1}).set_velocity(seen(Vec2{0, 2000}));
    Log all;
    for (int tick = 0; tick < 8; ++tick) {
        step();
        std::ranges::copy(listed(), std::back_inserter(all));
    }
    EXPECT_THAT(all, ElementsAre("enter 0 1", "exit 0 1"));
}

}  // namespace
}  // namespace parlor::test
