#include "scene/stage/stage_checksum.hpp"

#include "scene/stage/stage_state.hpp"

namespace parlor::detail {

void StageChecksum::add_sections(ChecksumSections& sections) const {
    // A scene's class is left out, so that renaming one spoils no recording. The tick in which it began stands for it.
    sections.add("the scene stack", 1, [this](ValueHasher& hasher) {
        for (std::size_t index = 0; index < stage_.stack.size(); ++index) {
            const SceneState& scene = stage_.at(index);
            hasher.add(scene.first_tick, scene.is_paused, scene.will_run);
        }
    });
    sections.add("the actors", 1, [this](ValueHasher& hasher) {
        for (std::size_t index = 0; index < stage_.stack.size(); ++index) {
            stage_.at(index).actors.each(any_role, [&](const ActorSlot& actor) {
                const Pose& pose = actor.pose();
                const Velocity& velocity = actor.velocity();
                hasher.add(std::array{pose.position.x, pose.position.y, pose.rotation, pose.scale.x, pose.scale.y,
                                      pose.z, velocity.linear.x, velocity.linear.y, velocity.spin, velocity.z});
            });
        }
    });
    for (std::size_t index = 0; index < stage_.stack.size(); ++index) {
        stage_.at(index).actors.each(has_watches, [&](const ActorSlot& actor) {
            sections.add("the actors' watched values", 1,
                         [&](ValueHasher& hasher) { actor.find<WatchesPart>()->watches.add_to(hasher); });
        });
        if (const PhysicsHooks* bodies = stage_.at(index).bodies.get())
            sections.add("the rigid bodies", 1, [&](ValueHasher& hasher) { bodies->hash(hasher); });
    }
}

}  // namespace parlor::detail
