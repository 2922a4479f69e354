// What the inspector shows of a scene or an actor, and what it can change.
#pragma once

#include "engine/simulation/inspected_stage.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {

std::string label_of(const SceneState& scene);
std::string label_of(const ActorSlot& actor);

std::vector<InspectedStage::Field> fields_of(const SceneState& scene);
std::vector<InspectedStage::Field> fields_of(const ActorSlot& actor);

/// Throws if the actor has no such field, or if the words do not suit it.
void set_field(ActorSlot& slot, const std::string& field, std::span<const std::string> words);

}  // namespace parlor::detail
