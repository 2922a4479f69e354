#pragma once

#include <cstdint>
#include <memory>

#include "parlor/core/function_ref.hpp"
#include "parlor/core/owned.hpp"
#include "parlor/engine/config.hpp"
#include "parlor/engine/game.hpp"
#include "parlor/engine/snapshot.hpp"
#include "parlor/image/image.hpp"
#include "parlor/input/event.hpp"

namespace parlor {

namespace detail {
class Runtime;
}

/// Plays a game that is given as callbacks, and returns its exit code: 0, 1 after an error, or 2 after a bad flag. It
/// prints errors, and never throws.
int run(const Config& config, Callbacks game);
/// Plays a Game to its end, and returns its exit code: 0, 1 after an error, or 2 after a bad flag. It prints errors,
/// and never throws.
int run(const Config& config, Game& game);
/// Plays a game of your own class, and returns its exit code. The engine notes the object's size, so that scenes can
/// tween its members. The unnamed template parameter keeps `run<Kind>(config, arguments...)` from choosing this
/// overload.
template <int = 0, typename Kind>
    requires std::is_base_of_v<Game, Kind>
int run(const Config& config, Kind& game) {
    return run(config, detail::measure<Game>(game));
}

namespace detail {
using GameFactory = FunctionRef<std::unique_ptr<Game>()>;
int run_fresh(const Config& config, GameFactory make_game);
}  // namespace detail

/// Plays the game that a factory function returns as a std::unique_ptr, and returns its exit code. Only a game from a
/// factory can have snapshots, seek backward in replays, or play online.
template <typename Factory>
    requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
int run(const Config& config, Factory make_game) {
    return detail::run_fresh(config, [&]() -> std::unique_ptr<Game> { return make_game(); });
}

/// Plays a game of that class, and returns its exit code. A factory constructs the game from the arguments, each time
/// that the engine needs a fresh one.
template <typename Kind, typename... Arguments>
    requires std::is_base_of_v<Game, Kind>
int run(const Config& config, Arguments&&... arguments) {
    return run(config, [&] { return std::make_unique<Kind>(arguments...); });
}

/// Runs a game with a loop that you drive, for tests, tools and embedding. Whatever the game throws passes through to
/// the caller.
class Engine {
public:
    /// Opens the window, unless the run is headless, and runs `init`. Throws for a bad flag, and for --help, with the
    /// help as its message.
    Engine(const Config& config, Callbacks game);
    /// Starts a Game, which must outlive the engine, and runs its `init`. Throws for a bad flag or --help.
    Engine(const Config& config, Game& game);
    /// Starts a game of your own class, which must outlive the engine. The engine notes the object's size, so that
    /// scenes can tween its members.
    template <typename Kind>
        requires std::is_base_of_v<Game, Kind>
    Engine(const Config& config, Kind& game) : Engine(config, detail::measure<Game>(game)) {}
    /// Starts and owns the game that a factory function returns as a std::unique_ptr. Only such a game can have
    /// snapshots.
    template <typename Factory>
        requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
    Engine(const Config& config, Factory make_game)
        : Engine([&]() -> std::unique_ptr<Game> { return make_game(); }, config) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    /// Closes the engine, and prints any error in place of throwing it.
    ~Engine();

    /// Runs one tick, with the input that has arrived since the last one.
    void step();
    /// Draws one frame and shows it. All its pixels are finished on return. `ctx.alpha()` returns `alpha` meanwhile.
    void draw(float alpha = 1);
    /// Returns the last frame that was drawn, and draws one if there is none.
    Image screenshot();
    /// Returns a hash of the simulation's current values: the tick, the random streams, the scene stack, each actor's
    /// pose and velocity, the rigid bodies, and the watched values. It is the same on every platform.
    std::uint64_t checksum() const;

    /// Takes a snapshot of the whole game, between two ticks. The program must link parlor::rollback, and a factory
    /// must have made the game. It waits for any loads that are under way.
    Snapshot snapshot();
    /// Puts the game back, or forward, to one of this engine's snapshots, and drops the events that were posted since.
    /// Call it between ticks. Saves stay as they are. If it throws, nothing has changed.
    void restore(const Snapshot& snapshot);
    /// Returns the game that the factory made, for reading. Throws unless the game is of that class.
    template <typename Kind = Game>
    const Kind& game() const {
        return dynamic_cast<const Kind&>(made_game());
    }
    /// Calls `change` with the game that the factory made, between ticks, so that snapshots include the memory that it
    /// allocates.
    template <typename Kind = Game, typename Change>
    void edit(const Change& change) {
        run_edit([&] { change(dynamic_cast<Kind&>(made_game())); });
    }

    /// Queues an event for the next tick, as a device would. A replay ignores it.
    void post(Event event);
    /// Returns false once the game has quit, its window has been closed, or its --frames or its replay have run out.
    /// `step` still works after that.
    bool running() const;
    /// Returns the context that the game's callbacks receive.
    Context& context();

    /// Writes the files that the flags asked for, runs `shutdown` and the cleanup callbacks, and frees the devices. Any
    /// error is thrown only after all of that. A closed engine cannot step or draw.
    void close();

private:
    Engine(detail::GameFactory make_game, const Config& config);

    Game& made_game() const;
    void run_edit(FunctionRef<void()> change);

    detail::Owned<detail::Runtime> runtime_;
};

}  // namespace parlor
