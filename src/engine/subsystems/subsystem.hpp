// The one way in which a part such as assets, sound, saves or phones plugs into the engine. A subsystem is added on its
// first use, so a game links only those that it calls.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <typeinfo>
#include <utility>
#include <vector>

#include "core/ownership/sides.hpp"
#include "engine/simulation/effects.hpp"
#include "engine/simulation/viewpoint.hpp"

namespace parlor::detail {

/// How sure a tick is to count.
enum class TickKind {
    plain,
    trial,      ///< It will be undone, so nothing outside the simulation learns of it.
    confirmed,  ///< It counts, but it must behave as a trial does: so its effects too wait until it ends.
};

/// How much a restore puts back, besides the simulation and its graphics.
enum class RestoreKind {
    game,   ///< Nothing. The play goes on, as when a player rewinds.
    play,   ///< The recording, the replay's position and the queued events too. Saves stay as they are on the disk.
    match,  ///< What the game sees of its saves, and the number of the tick. The recording has only confirmed ticks.
    exact,  ///< Both of those, for ticks that have written no save.
};

/// What a subsystem is told as a tick ends.
struct TickEnd {
    std::int64_t tick = 0;
    Viewpoint viewpoint;        ///< That of the scene that shows, or else of `ctx.camera()`.
    std::span<float> stereo{};  ///< Unless it is empty, the sound subsystem fills it with the tick's samples.
    bool is_audible = true;     ///< False while ticks do not come in real time.
    bool is_rewinding = false;  ///< The game has asked to go back after this tick.
};

/// Has a hook for each step of a tick, which `Runtime::step` calls in this order. Every hook runs on the device side.
class Subsystem {
public:
    Subsystem() = default;
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    virtual ~Subsystem() = default;

    /// Appends what has happened outside since the last tick. A replay uses its recorded events instead.
    virtual void collect_events(std::vector<Event>& /*events*/) {}
    /// In an online match, appends the events that follow from the simulation alone, and so are the same everywhere.
    virtual void collect_match_events(std::vector<Event>& /*events*/) {}
    /// Receives the tick's events from the journal, before the game does.
    virtual void apply_events(std::span<const Event> /*events*/) {}
    /// Runs after the game's `init`, and after each `update` but a trial's.
    virtual void after_update() {}
    /// Receives each effect from the window's outbox, and ignores those that are not its own.
    virtual void deliver(const DeviceEffect& /*effect*/) {}
    /// Runs when every window has been updated, and the effects have been delivered.
    virtual void end_tick(const TickEnd& /*end*/) {}
    /// Runs after that, unless the tick is a trial. In an online match it runs instead as this machine's input is read.
    virtual void after_input() {}

    // The other hooks are not steps of a tick.

    /// Returns whether an idle game needs another tick.
    virtual bool has_work() const { return false; }
    /// Returns whether players can join over the network, so that even a headless game must keep to real time.
    virtual bool is_listening() const { return false; }
    /// Runs when ticks stop coming in real time, as when the window is minimised or a replay seeks.
    virtual void on_inaudible() {}
    /// Runs before an online match tries the game's `init` again, on this machine's own settings.
    virtual void before_local_settings() {}
    /// Runs when a replay has become live play.
    virtual void on_take_over() {}
    /// Runs when one of the game's callbacks has thrown.
    virtual void on_failure() {}
    /// Runs before the game's `shutdown`.
    virtual void before_shutdown() {}
    /// Frees the subsystem's devices, after the last cleanup callback. The object itself lasts as long as the engine.
    virtual void close() {}

    // These serve snapshots.

    /// Returns whether `save` would have to wait, as for a load.
    virtual bool is_unsettled() const { return false; }
    /// Waits until no other thread is changing the simulation's memory. It runs before each snapshot and restore.
    virtual void settle() {}
    /// Returns what the subsystem must have back along with the simulation's memory, if anything.
    virtual std::shared_ptr<const void> save() { return nullptr; }
    /// Runs when that memory is back. `state` is null too if the snapshot is older than the subsystem.
    virtual void restore(const std::shared_ptr<const void>& /*state*/, std::uint64_t /*serial*/, RestoreKind /*kind*/) {
    }
    /// Appends a line for each thing that the game has set going, for the sync test to compare.
    virtual void describe(std::vector<std::string>& /*lines*/) const {}
    /// Appends the addresses in the simulation's memory that the subsystem holds.
    virtual void add_roots(std::vector<const void*>& /*roots*/) const {}
};

/// The subsystems of one window, in the order of their first use.
class SubsystemList {
public:
    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments) {
        const DeviceScope device_side;
        auto subsystem = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *subsystem;
        entries_.push_back({&typeid(Kind), std::move(subsystem)});
        return added;
    }

    /// Returns the subsystem of that class, and on the first call makes it from the arguments.
    template <typename Kind, typename... Arguments>
    Kind& use(Arguments&&... arguments) {
        for (const Entry& entry : entries_) {
            if (entry.kind == &typeid(Kind)) return static_cast<Kind&>(*entry.subsystem);
        }
        return add<Kind>(std::forward<Arguments>(arguments)...);
    }

    /// Calls `visit` with each subsystem, including any that is added meanwhile.
    template <typename Visit>
    void each(const Visit& visit) const {
        const DeviceScope device_side;
        // NOLINTNEXTLINE(modernize-loop-convert): the list may grow.
        for (std::size_t i = 0; i < entries_.size(); ++i) visit(*entries_[i].subsystem);
    }

    /// Calls one hook of each subsystem.
    template <typename... Parameters, typename... Arguments>
    void run(void (Subsystem::*hook)(Parameters...), Arguments&&... arguments) const {
        each([&](Subsystem& subsystem) { (subsystem.*hook)(arguments...); });
    }

    /// Returns whether any subsystem answers yes.
    bool any(bool (Subsystem::*question)() const) const {
        bool is_yes = false;
        each([&](const Subsystem& subsystem) { is_yes = is_yes || (subsystem.*question)(); });
        return is_yes;
    }

    int size() const { return static_cast<int>(entries_.size()); }

private:
    struct Entry {
        const std::type_info* kind;
        std::unique_ptr<Subsystem> subsystem;
    };

    std::vector<Entry> entries_;
};

}  // namespace parlor::detail
