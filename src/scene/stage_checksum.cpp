#include "scene/stage_checksum.hpp"

#include <algorithm>

#include "engine/context_state.hpp"
#include "scene/stage_state.hpp"

namespace parlor::detail {

void StageChecksum::join(Context& ctx) const {
    std::vector<std::weak_ptr<const ChecksumSource>>& sources = ContextState::of(ctx).checksum_sources;
    std::erase_if(sources, [](const auto& source) { return source.expired(); });
    if (std::ranges::none_of(sources, [this](const auto& source) { return source.lock().get() == this; }))
        sources.emplace_back(weak_from_this());
}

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
            SceneState& scene = stage_.at(index);
            scene.population.each([&](Node& node) {
                // A system may have taken either component away.
                const Pose* found_pose = scene.world.get<Pose>(node.entity);
                const Velocity* found_velocity = scene.world.get<Velocity>(node.entity);
                const Pose& pose = found_pose != nullptr ? *found_pose : node.previous;
                const Velocity& velocity = found_velocity != nullptr ? *found_velocity : node.spare_velocity;
                hasher.add(std::array{pose.position.x, pose.position.y, pose.rotation, pose.scale.x, pose.scale.y,
                                      pose.z, velocity.linear.x, velocity.linear.y, velocity.spin, velocity.z});
            });
        }
    });
}

}  // namespace parlor::detail
