#pragma once

#include "engine/simulation/simulation.hpp"

namespace parlor {

/// All that the inspector can list of a window's game: the game itself, and the scenes and actors of its stages.
/// It lasts only for one look at the simulation.
class GameOutline {
public:
    using Stage = detail::InspectedStage;
    using Id = Stage::Id;

    /// The id of the game itself, whose fields are the values of `ctx.watch`.
    static constexpr Id game = 0;

    explicit GameOutline(const detail::Simulation& simulation);

    // These are as those of an InspectedStage.

    std::vector<Stage::Node> tree() const;
    std::string label(Id id) const;
    std::vector<Stage::Field> fields(Id id) const;
    std::optional<Rect> area(Id id) const;
    std::vector<Id> actors_at(Vec2 point) const;

private:
    /// Returns null for the game, and for a stage that is gone.
    const Stage* stage_of(Id id) const;

    const detail::Simulation& simulation_;
    std::vector<std::shared_ptr<const Stage>> stages_;
};

}  // namespace parlor
