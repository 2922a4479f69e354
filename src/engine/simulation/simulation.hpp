// All of the engine that a game's `update` can read or change. It is plain memory: it uses no thread, file, socket or
// clock, and it knows nothing of the devices. Events come in, and effects go out.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/ownership/simulation_references.hpp"
#include "engine/simulation/checksum.hpp"
#include "engine/simulation/effects.hpp"
#include "engine/simulation/inspected_stage.hpp"
#include "engine/simulation/viewpoint.hpp"
#include "engine/simulation/watches.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/random.hpp"
#include "parlor/engine/console.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/input/input.hpp"

namespace parlor {
class Context;
class Game;
struct Config;
}  // namespace parlor

namespace parlor::detail {

class UiState;

/// The most units that a canvas or a window has along one side.
inline constexpr int max_canvas_side = 16384;

/// What a game that offers rewind to its players has asked for, and has been told.
struct RewindRequests {
    std::optional<int> ticks;  ///< How far to go back when this tick ends.
    bool clears_history = false;
    int available_ticks = 0;
    std::vector<std::span<std::byte>> kept;  ///< The members of the game that a rewind leaves alone.
};

/// The part of the simulation that all of a game's windows share.
struct SharedSimulation {
    explicit SharedSimulation(SimulationReferences& own_side) : references(own_side) {}

    /// Returns the language that the game has chosen, or else the system's.
    const std::string& language() const { return chosen_language.empty() ? system_language : chosen_language; }
    /// Throws unless the scale is in the range that the manual gives.
    void set_time_scale(float scale);

    SimulationReferences& references;
    /// A Stage shares the phase, because a stage's objects can outlive the engine.
    const std::shared_ptr<Phase> phase = std::make_shared<Phase>();
    const DrawGuard guard{*phase};
    std::string system_language = "en";
    std::string chosen_language;
    float time_scale = 1;
    Watches watches;
    RewindRequests rewind;
    const Game* first_game = nullptr;      ///< The first window's `Simulation::game`.
    bool starts_with_text_events = false;  ///< True in a replay of format 1, whose play did.
};

/// What the game has added to the console. It is in the simulation because its functions refer to the game's objects.
struct ConsoleEntries {
    struct Command {
        std::string help{};
        std::function<void(Console::Arguments)> run{};
    };

    std::map<std::string, Command, std::less<>> commands;
    std::map<std::string, std::int64_t, std::less<>> counts;  ///< The figures that F3 shows.
};

/// One window's part of the simulation.
struct Simulation {
    Simulation(const Config& config, SharedSimulation& common, int window_number);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// Applies the events that change the canvas, fullscreen or the language.
    void apply_settings(std::span<const Event> events);
    /// Advances the input by a tick's events. The UI, if there is one, first takes those that it uses.
    void take_input(std::span<const Event> events);
    /// Returns the player's seconds per tick. Key repeats and cursors keep to those, however fast the game runs.
    float player_dt() const { return dt / shared.time_scale; }

    SharedSimulation& shared;
    const int window;  ///< The first window is number 0.
    const float dt;
    std::int64_t tick = 0;
    Size canvas;
    bool fullscreen;
    std::string desktop;    ///< What the game knows of its window and the displays, in JSON; empty until it asks.
    bool has_quit = false;  ///< The game has called `ctx.quit()`.
    Input input;
    Random random;
    Camera2D camera;
    std::optional<Viewpoint> scene_viewpoint;  ///< A stage sets it in each tick, in place of the camera's.
    std::unique_ptr<UiState> ui;               ///< Null until the game asks for its UI.
    const Game* game = nullptr;                ///< Null if the game is plain callbacks.
    ConsoleEntries console;
    std::vector<std::function<void()>> cleanups;
    std::vector<std::weak_ptr<const ChecksumSource>> checksum_sources;  ///< The stages that have run in this window.
    std::vector<std::weak_ptr<const InspectedStage>> inspected_stages;  ///< Those stages, as the inspector sees them.
    std::vector<DeviceEffect> outbox;                                   ///< The effects of this tick, in order.
};

/// Returns the simulation of a context's window.
Simulation& simulation_of(Context& context);

/// Replaces `sections` with those that a recording holds as hashes. A recording's checks hold the rest as values.
void hash_recorded_sections(std::span<const Simulation* const> windows, ChecksumSections& sections);
/// Returns all the sections of a whole game's checksum. The windows are in the order of their opening.
ChecksumSections checksum_of(std::span<const Simulation* const> windows);

}  // namespace parlor::detail
