#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "scene/inspection/stage_inspection.hpp"
#include "scene/stage/curtain.hpp"
#include "scene/stage/scene_state.hpp"
#include "scene/stage/stage_checksum.hpp"

namespace parlor::detail {

/// A push, a pop or a replace, from when it is asked for until its transition is over.
struct Change final : TaskSource {
    std::size_t removals = 0;      ///< How many scenes it takes off the top, at most.
    std::unique_ptr<Scene> scene;  ///< Null for a pop.
    std::function<void(Scene&)> deliver;
    std::uint64_t only_for = 0;  ///< If set, the serial of the scene that must be on top.
    Curtain curtain;
    bool is_made = false;
    bool is_cancelled = false;
    bool skips_curtain = false;

private:
    void on_cancel() override { is_cancelled = skips_curtain = true; }
    void on_finish() override { skips_curtain = true; }
};

/// The stack of scenes, and the changes that wait for the tick's end.
struct StageState {
    explicit StageState(Stage& owner) : shared{owner} {}
    StageState(const StageState&) = delete;
    StageState& operator=(const StageState&) = delete;
    ~StageState();

    SceneState& at(std::size_t index) const { return SceneState::of(*stack[index]); }
    /// The index of the lowest scene that shows.
    std::size_t lowest_shown() const;

    /// Makes the stage follow the phase of that context's engine.
    void attach(Context& ctx);
    /// Advances the curtain, makes the changes that are due, and decides which scenes run in the next tick.
    void make_changes(Context& ctx);
    /// Ends every scene, and drops the changes.
    void close(Context& ctx);

    StageShared shared;
    std::vector<std::unique_ptr<Scene>> stack;
    std::deque<std::shared_ptr<Change>> changes;
    std::shared_ptr<Change> curtained;  ///< The one whose curtain shows.
    bool is_curtain_over_ui = false;    ///< Then the UI draws it.
    const std::shared_ptr<const StageChecksum> checksum = std::make_shared<StageChecksum>(*this);
    const std::shared_ptr<const StageInspection> inspection = std::make_shared<StageInspection>(*this);

private:
    bool is_moot(const Change& change) const;
    bool is_due(const std::shared_ptr<Change>& change, float dt);
    void make(Change& change, Context& ctx);
    std::unique_ptr<Scene> take_top(Context& ctx);
    void end(std::unique_ptr<Scene> scene);
    /// Where a persistent entity goes when its scene ends.
    SceneState& next_scene_of(ActorSlot& actor, bool has_new_top) const;
    void mark_covered();
};

}  // namespace parlor::detail
