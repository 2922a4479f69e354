// The side of the engine that may use threads, files, sockets and clocks. No snapshot holds any of it.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "engine/console/state.hpp"
#include "engine/devices/overlays.hpp"
#include "engine/devices/window_tree.hpp"
#include "engine/replay/journal.hpp"
#include "engine/simulation/simulation.hpp"
#include "engine/subsystems/services.hpp"
#include "input/input_state.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/text/font.hpp"
#include "platform/host.hpp"

namespace parlor::detail {

/// The devices that all of a game's windows share.
struct SharedDevices {
    SharedDevices(const Launch& launch, const Watches& watches, Runtime& first)
        : journal(launch, watches), windows(first), pauses_without_focus(launch.config.pause_without_focus) {}

    replay::Journal journal;
    WindowTree windows;
    bool pauses_without_focus;
    TickKind tick_kind = TickKind::plain;
    std::optional<OnlineRequest> online_request;  ///< What the game has asked for. Whoever runs the loop takes it.
    std::string local_language;                   ///< In an online match, `draw` sees this machine's own.
    std::optional<bool> local_fullscreen;         ///< In an online match, `draw` sees this machine's own.
    bool is_broken = false;                       ///< A window's `recover` has thrown.
};

/// The devices of one window. They turn the outside world into events, and carry out the simulation's effects.
class Devices final : public Services {
public:
    /// `first` is null for the game's first window.
    Devices(const Launch& launch, Simulation& simulation, SharedDevices& common, Devices* first);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Makes the graphics for a host, just before the game's `init`.
    void open(std::shared_ptr<Host> new_host);
    /// Frees the graphics and the host, after the subsystems have closed.
    void close();
    bool is_open() const { return gfx.has_value(); }
    /// Throws, and names the game's call, if the engine has closed.
    void check_open(const char* call) const;
    /// Throws, and names the game's call, during `draw` or if the engine has closed.
    void check_may_change(const char* call) const;

    /// Carries out the effects in the simulation's outbox, unless they are a trial's, and empties it.
    void deliver_effects();
    /// Returns the built-in font, which is made on first use.
    const Font& font();
    /// The size of `font()` in a smooth game, which suits the canvas that the game started with.
    float smooth_font_size() const;
    /// Returns the clipboard's text, through the journal. A recording gets stand-in characters for a secret.
    std::string clipboard(bool is_secret);

    /// Returns whether an effect for that player, who may be `no_player`, runs on this machine.
    bool runs_here(int player) const;

    SubsystemList& subsystems(const char* call) override;
    Services& first_window() override { return first_; }
    const Launch& launch() const override { return launch_; }
    const DrawGuard& guard() const override { return simulation_.shared.guard; }
    bool is_in_init() const override { return *simulation_.shared.phase == Phase::init; }
    std::int64_t ticks_begun() const override { return shared.journal.ticks(); }
    bool is_replaying() const override { return shared.journal.is_playing(); }
    TickKind tick_kind() const override { return shared.tick_kind; }
    SimulationReferences& simulation_side() override { return simulation_.shared.references; }
    bool is_online() const override { return InputState::of(simulation_.input).is_online(); }
    const InputState& device_input() const override;
    std::optional<int> local_index_of(int player) const override;
    void emit(DeviceEffect effect) override;
    std::string ask(std::string question, FunctionRef<std::string()> outside) override;
    void note_file(const std::string& name, std::uint64_t hash) override;
    void wake() override;
    double now() const override { return host->now(); }
    audio::Devices* audio_devices() override { return host ? host->audio_devices() : nullptr; }
    std::atomic<int>& last_remote_number() override { return last_remote_number_; }

private:
    /// In a plain tick, empties the outboxes of all windows, since they share a clipboard and the machine's ports.
    void deliver_all_effects();
    void deliver(const DeviceEffect& effect);
    void rumble_pads(const RumblePlayer& effect);

    const Launch& launch_;
    Simulation& simulation_;
    Devices& first_;
    std::atomic<int> last_remote_number_ = 0;
    std::optional<Font> font_;
    bool is_delivering_ = false;

public:
    SharedDevices& shared;
    std::vector<Event> queue;  ///< The events for the next tick.
    std::atomic<bool> is_woken = false;
    float alpha = 1;  ///< What `ctx.alpha()` gives in the frame that is being drawn.
    ConsoleState console;
    std::shared_ptr<Host> host;
    std::optional<Graphics> gfx;
    std::optional<Overlays> overlays;
    SubsystemList subsystem_list;
};

}  // namespace parlor::detail
