#pragma once

#include "engine/simulation/inspected_stage.hpp"

namespace parlor::detail {

class ActorSlot;
struct SceneState;
struct StageState;

/// Shows a stage to the inspector. The ids are the serials of its scenes and actors.
class StageInspection final : public InspectedStage {
public:
    explicit StageInspection(const StageState& stage) : stage_(stage) {}

    std::vector<Node> tree() const override;
    std::string label(Id id) const override;
    std::vector<Field> fields(Id id) const override;
    std::optional<Rect> area(Id id) const override;
    std::vector<Id> actors_at(Vec2 point) const override;
    void edit(Id id, const std::string& field, std::span<const std::string> words) const override;

private:
    /// These two return null if there is none.
    SceneState* scene_with(Id id) const;
    ActorSlot* actor_with(Id id) const;

    const StageState& stage_;
};

}  // namespace parlor::detail
