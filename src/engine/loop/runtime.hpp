#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/devices/devices.hpp"
#include "engine/launch/autopilot.hpp"
#include "engine/launch/launch.hpp"
#include "engine/loop/outputs.hpp"
#include "engine/loop/rollback.hpp"
#include "engine/loop/trace_log.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/engine/engine.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

namespace detail {

/// A game that its caller keeps, or a function that makes one for the runtime to keep. Only that can have snapshots.
using GameSource = std::variant<Callbacks, GameFactory>;

/// Runs one window's simulation on its devices, from `init` to teardown, a tick and a frame at a time.
/// Only F3's figures depend on a clock.
/// The first window's has the flags' inputs and outputs, and drives the others.
class Runtime {
public:
    /// Makes the game and reads the script, so that a fault in either opens no window.
    Runtime(Launch launch, GameSource game);
    /// Makes another window of the game that `first` runs.
    Runtime(Launch launch, Callbacks game, Runtime& first, int number);
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    /// Closes, and prints any error.
    ~Runtime();

    /// Makes the devices, and runs `init`. `before_init` runs in between, and may take snapshots.
    void start(std::shared_ptr<Host> host, FunctionRef<void()> before_init = [] {});
    /// Moves each host's events into its queue.
    void poll();
    void post(Event event);
    /// Runs one tick, which takes all that is queued.
    void step();
    /// Runs another window's part of the first window's tick.
    void update_child();
    /// Draws a frame, and hands it to the host.
    void draw(float alpha);
    /// Of the last frame, or else of a new one.
    Image screenshot();
    Image fresh_screenshot();
    /// Does every step of the teardown, and then throws if any failed. Only the first call does anything.
    void close();
    /// Makes `close` leave out the game's `shutdown`, since another run is to go on with the play.
    void skip_shutdown() { initialised_ = false; }

    /// Runs some code between ticks that reads the simulation, under the rules of `draw`.
    void look(FunctionRef<void()> body);
    /// Runs some of the caller's code between ticks, as part of the simulation.
    void edit(FunctionRef<void()> body);
    /// These two throw, and show the fix, unless the game can have snapshots.
    std::shared_ptr<const SnapshotData> snapshot();
    void restore(const SnapshotData* snapshot, RestoreKind kind);
    /// Returns null unless the game can have snapshots.
    Rollback* rollback() const { return rollback_.get(); }

    /// Spans each call that runs the game's code, and notes whether it threw. `name` is that of Engine's call.
    void call(std::string_view name, FunctionRef<void()> body);
    /// Runs some of the game's code on the simulation's side of the line.
    void simulate(FunctionRef<void()> body);
    /// Runs the game's `init`.
    void run_init();

    // The steps of a tick, for a Rollback or a match, which may run the middle two more than once. They are for a
    // `call`.

    /// Passes the queued events through the journal and the console, and returns those that are left for the game.
    std::span<const Event> begin_tick();
    /// Does the same with events that come from no device of this machine, as those of an online match do.
    std::span<const Event> begin_tick(std::vector<Event> events);
    /// Updates the game, and leaves its effects in the outbox.
    void update(std::span<const Event> events);
    /// Delivers the effects, and moves sound and the tick's number on. By default the speakers play it unless it is a
    /// trial.
    void end_tick(std::optional<bool> is_heard = std::nullopt);
    /// Gives the tick to the flags' outputs and to the journal's checks.
    void feed_outputs();
    /// Draws a frame of the latest tick, with no console, for a Graphics whose frames go to a digest.
    void draw_for_digest();

    /// The runtime's own part of a snapshot.
    struct Progress {
        std::int64_t ticks = 0;
        bool is_told_to_quit = false;
    };
    Progress progress() const { return {ticks_, told_to_quit_}; }
    /// Brings the devices into line with a simulation that has been restored. With no progress, the play goes on.
    void after_restore(std::optional<Progress> progress);

    // Another window's events leave by the first of these, pass through the journal, and come back by the second.
    std::vector<Event>& collect_events();
    void hand_over(Event event) { taken_.push_back(std::move(event)); }

    /// False while ticks do not come in real time, so that the speakers do not run on ahead of them or heap them up.
    void set_audible(bool is_audible);
    /// Ends the replay that is playing, and goes on with live input.
    void take_over();

    /// The checksum of the simulation as it stands, with all its windows.
    ChecksumSections checksum();
    /// Returns how many ticks the play has had. Unlike `ctx.tick()`, it does not go back when a player rewinds.
    std::int64_t ticks() const { return ticks_; }
    /// Returns the ticks after which the run ends by itself, if it does.
    std::optional<std::int64_t> length() const { return length_; }
    bool running() const;
    bool is_in_call() const { return in_call_; }
    /// Whether there may be nobody to press a key or close a window.
    bool unattended() const { return launch_.unattended() || journal().is_playing(); }
    /// The replay that is being written; empty if there is none.
    std::filesystem::path recording() const { return journal().file(); }
    /// Whether the next tick has a reason to run in idle mode.
    bool has_work();
    /// Whether a port is open, so that there may be players even with no window.
    bool is_listening();
    bool quit_is_queued() const;
    /// The first window's, but visible, stale or focused if any window is.
    DisplayStatus display();

    const Launch& launch() const { return launch_; }
    Context& context() { return context_; }
    Simulation& simulation() { return simulation_; }
    Devices& devices() { return devices_; }
    Host& host() { return *devices_.host; }
    Autopilot& autopilot() { return autopilot_; }
    /// Returns null unless a factory has made the game.
    Game* made_game() const { return made_game_.get(); }

private:
    bool is_first() const { return simulation_.window == 0; }
    replay::Journal& journal() const { return devices_.shared.journal; }
    WindowTree& windows() const { return devices_.shared.windows; }
    /// Calls `visit` with this window, and if it is the first, with all the others.
    void each_window(FunctionRef<void(Runtime&)> visit);
    /// Lists the simulations of all windows, in the order of their opening.
    std::span<const Simulation* const> simulations();
    /// Throws inside a callback of the game's, and once the engine has closed. `name` is that of Engine's call.
    void check_may_call(std::string_view name) const;
    void set_phase(Phase phase);
    replay::Ending current_failure() const;

    /// Runs a callback, such as the game's. What the engine warns of meanwhile goes to the console too.
    void run_logged(const std::function<void(Context&)>& callback);
    void open_journal();
    void open_outputs();
    /// Finishes or discards each log. `attempt` runs a job, and keeps any error for later.
    void close_outputs(FunctionRef<void(FunctionRef<void()>)> attempt);
    void finish_gif_before_crash();

    /// Throws, and names what needs them, unless the game can have snapshots.
    void check_has_snapshots(std::string_view user) const;

    // The parts of those steps.
    void take_settings();
    void take_input(std::span<const Event> events);
    void update_game(std::span<const Event> events);
    void after_update();
    void deliver_effects();

    void tear_down();
    /// Runs the game's `recover`, if the GPU has been lost.
    void recover();
    /// `window_pixels` is for a frame that only a window shows. All others are the same in any window.
    void render(float alpha, bool with_console = true, std::optional<Size> window_pixels = std::nullopt);
    void draw_frame(float alpha, bool with_console, std::optional<Size> window_pixels);
    /// The frame of the latest tick, with no interpolation.
    void render_exact();
    void capture(const std::filesystem::path& file);
    void capture_without_console(const std::filesystem::path& file);
    void write_outputs();

    Launch launch_;
    std::unique_ptr<Rollback> rollback_;  ///< It holds the simulation's memory, so all that is in there comes after it.
    std::unique_ptr<Game> made_game_;
    Callbacks game_;
    Autopilot autopilot_;
    // Only the first window has these three.
    std::unique_ptr<SimulationReferences> references_;
    std::unique_ptr<SharedSimulation> shared_simulation_;
    std::unique_ptr<SharedDevices> shared_devices_;
    std::unique_ptr<Simulation> own_simulation_;
    Simulation& simulation_ = *own_simulation_;
    Devices devices_;
    Context context_{simulation_, devices_};
    std::vector<const Simulation*> simulations_;  ///< The memory of `simulations()`.
    std::vector<Event> taken_;                    ///< By the latest tick.
    std::optional<HashLog> hashes_;
    std::optional<HashLog> checksums_;
    std::optional<GifLog> gif_;
    std::optional<WavLog> wav_;
    std::optional<TraceLog> trace_;
    std::vector<float> tick_sound_;           ///< For `wav_`.
    std::optional<std::int64_t> length_;      ///< The ticks after which the run ends by itself.
    std::optional<std::int64_t> drawn_tick_;  ///< Of the last frame.
    std::int64_t ticks_ = 0;
    float drawn_alpha_ = 1;
    bool is_restored_ = false;  ///< No tick has run since the last restore, so there is nothing to interpolate.
    bool is_audible_ = true;
    bool initialised_ = false;
    bool in_call_ = false;
    std::optional<replay::Ending> failure_;  ///< Of the last call, so the game may be in no state to be captured.
    int bindings_edition_ = -1;              ///< That the host has the labels of.
    bool told_to_quit_ = false;
    bool is_cut_by_write_ = false;  ///< Whether the last call threw a WriteError.
};

}  // namespace detail

using detail::Runtime;

Callbacks callbacks_of(Game& game);

/// The message of any exception.
std::string describe(const std::exception_ptr& error);

}  // namespace parlor
