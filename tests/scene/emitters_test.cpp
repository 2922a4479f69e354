#include "scene/rig.hpp"

namespace parlor::test {
namespace {

std::vector<float> columns_of(const EmitterDrawable& drawable) {
    std::vector<float> columns;
    for (const Particle& each : drawable.emitter.particles().all()) columns.push_back(each.position.x);
    return columns;
}

TEST(Emitters, AFastOneLeavesAnEvenTrailButNoneAcrossATeleport) {
    Rig rig;
    const Actor rocket = rig.scene().spawn({.velocity = {256, 0}});
    const auto& trail = rocket.add_emitter(Emitter({.speed = 0, .lifetime = 9}, {.rate = 256}));
    rig.play.step(3);
    EXPECT_THAT(columns_of(trail), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
    rig.tick([&] { rocket.teleport({100, 0}); });
    for (const float x : columns_of(trail)) EXPECT_TRUE(x <= 12 || x >= 100) << x;
}

TEST(Emitters, AStillOneSpacesItsFastParticlesEvenly) {
    Rig rig;
    const auto& jet =
        rig.scene().spawn().add_emitter(Emitter({.direction = 0, .speed = 256, .lifetime = 9}, {.rate = 256}));
    rig.play.step(2);
    EXPECT_THAT(columns_of(jet), ElementsAre(7, 6, 5, 4, 3, 2, 1, 0));
}

TEST(Emitters, TheirDirectionCanRotateAndFlipWithTheirActor) {
    const auto velocity_with = [](float rotation, Scale scale, bool rotates) {
        Rig rig;
        auto& exhaust = rig.scene()
                            .spawn({.rotation = rotation, .scale = scale})
                            .add_emitter(Emitter({.direction = Vec2{4, 3}.angle(), .speed = 5}, {.rate = 64}));
        exhaust.rotates = rotates;
        rig.play.step();
        return exhaust.emitter.particles().all().front().velocity;
    };
    EXPECT_LT(distance(velocity_with(math::pi / 2, 1, false), {4, 3}), 1e-4f);
    EXPECT_LT(distance(velocity_with(math::pi / 2, 1, true), {-3, 4}), 1e-4f);
    EXPECT_LT(distance(velocity_with(0, {-1, 1}, true), {-4, 3}), 1e-4f);
    EXPECT_LT(distance(velocity_with(0, {2, -2}, true), {4, -3}), 1e-4f);
}

}  // namespace
}  // namespace parlor::test
