#include "support/limits.hpp"

#include "scene/rig.hpp"

namespace parlor::test {
namespace {

Sequence waits_for(Scene& scene, int count) {
    for (int i = 0; i < count; ++i) co_await Ticks{1};
    scene.spawn({.name = "end"});
}

TEST(Limits, ASequencesWaitsInOneTick) {
    expect_limit(100'000, "100000 waits in one tick", [](int count) {
        Rig rig;
        rig.scene().start_sequence(waits_for(rig.scene(), count)).finish();
        EXPECT_TRUE(rig.scene().find("end"));
    });
}

TEST(Limits, SceneChangesInOneTick) {
    expect_limit(1000, "1000 times in one tick", [](int count) {
        Rig rig;
        for (int i = 0; i < count; ++i) rig.stage.push<Scene>();
        rig.play.step();
        EXPECT_EQ(rig.stage.size(), count + 1);
    });
}

}  // namespace
}  // namespace parlor::test
