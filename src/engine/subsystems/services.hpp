#pragma once

#include <atomic>
#include <string>

#include "engine/launch/launch.hpp"
#include "engine/subsystems/subsystem.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor {
class Context;
}

namespace parlor::detail {

class InputState;

namespace audio {
class Devices;
}

/// All that a subsystem can ask of the engine. Each window has its own, which outlasts its subsystems.
class Services {
public:
    virtual ~Services() = default;

    /// Returns the window's subsystems. It throws, and names the game's call, if the engine has closed.
    virtual SubsystemList& subsystems(const char* call) = 0;
    /// Returns the services of the game's first window, which holds the subsystems that all windows share.
    virtual Services& first_window() = 0;

    virtual const Launch& launch() const = 0;
    /// Returns the guard that rejects changes during `draw`.
    virtual const DrawGuard& guard() const = 0;
    /// Returns whether the game's `init` is running.
    virtual bool is_in_init() const = 0;
    /// Returns how many ticks have begun.
    virtual std::int64_t ticks_begun() const = 0;
    /// Returns whether the events come from a replay. A subsystem then leaves the outside world alone.
    virtual bool is_replaying() const = 0;

    virtual TickKind tick_kind() const = 0;
    /// Returns whether the game is an online match, or the replay of one.
    virtual bool is_online() const = 0;
    /// Returns the input of this machine's devices. Outside an online match, that is the game's own.
    virtual const InputState& device_input() const = 0;
    /// Returns a player's index in `device_input()`, or nothing if they are at another machine.
    virtual std::optional<int> local_index_of(int player) const = 0;
    /// Returns the simulation's side of the line, for a subsystem that keeps some of its state there.
    virtual SimulationReferences& simulation_side() = 0;

    /// Puts an effect in the outbox. Outside the game's callbacks, it is delivered at once.
    virtual void emit(DeviceEffect effect) = 0;
    /// Asks the outside world a question that cannot wait for the next tick, after delivering the effects so far
    /// if the tick is plain. The answer belongs to the calling side. The journal records what `outside` returns or
    /// throws, and a replay repeats that.
    virtual std::string ask(std::string question, FunctionRef<std::string()> outside) = 0;
    /// Records the hash of a file that the game has read, so that a replay can warn of another version.
    virtual void note_file(const std::string& name, std::uint64_t hash) = 0;
    /// Asks an idle game for one more tick. It is safe from any thread.
    virtual void wake() = 0;

    /// Returns the seconds since some fixed moment.
    virtual double now() const = 0;
    /// Returns the speakers and microphones, or null if there are none.
    virtual audio::Devices* audio_devices() = 0;
    /// Returns the counter from which phones and TV remotes get their numbers in events.
    virtual std::atomic<int>& last_remote_number() = 0;
};

/// Returns the services of a context's window.
Services& services_of(Context& context);

}  // namespace parlor::detail
