#include "engine/inspector/game_outline.hpp"

#include "core/log.hpp"

namespace parlor {

GameOutline::GameOutline(const detail::Simulation& simulation) : simulation_(simulation) {
    for (const std::weak_ptr<const Stage>& each : simulation.inspected_stages) stages_.push_back(each.lock());
}

const GameOutline::Stage* GameOutline::stage_of(Id id) const {
    const Id index = id / Stage::ids_of_a_stage;
    return id != game && index < stages_.size() ? stages_[static_cast<std::size_t>(index)].get() : nullptr;
}

std::vector<GameOutline::Stage::Node> GameOutline::tree() const {
    std::vector<Stage::Node> nodes{{game, 0}};
    for (Id first = 0; const std::shared_ptr<const Stage>& stage : stages_) {
        for (const Stage::Node& node : stage ? stage->tree() : std::vector<Stage::Node>())
            nodes.push_back({first + node.id, node.depth});
        first += Stage::ids_of_a_stage;
    }
    return nodes;
}

std::string GameOutline::label(Id id) const {
    if (id == game) return "Game";
    return stage_of(id) != nullptr ? stage_of(id)->label(id % Stage::ids_of_a_stage) : "";
}

std::vector<GameOutline::Stage::Field> GameOutline::fields(Id id) const {
    if (const Stage* stage = stage_of(id)) return stage->fields(id % Stage::ids_of_a_stage);
    std::vector<Stage::Field> all;
    if (id != game) return all;
    all.push_back({Stage::Field::Kind::heading, "Watched values"});
    simulation_.shared.watches.each([&](std::string_view name, std::string_view text) {
        if (name != detail::quit_watch && name != detail::random_watch)
            all.push_back({.name = printable(name), .value = printable(text)});
    });
    if (all.size() == 1) all.push_back({.value = "Add some with ctx.watch."});
    return all;
}

std::optional<Rect> GameOutline::area(Id id) const {
    return stage_of(id) != nullptr ? stage_of(id)->area(id % Stage::ids_of_a_stage) : std::nullopt;
}

std::vector<GameOutline::Id> GameOutline::actors_at(Vec2 point) const {
    std::vector<Id> ids;
    for (Id first = 0; const std::shared_ptr<const Stage>& stage : stages_) {
        for (const Id id : stage ? stage->actors_at(point) : std::vector<Id>()) ids.push_back(first + id);
        first += Stage::ids_of_a_stage;
    }
    return ids;
}

}  // namespace parlor
