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

/// Plays a game to its end, and returns the exit code: 0, or 1 after an error, or 2 after a bad flag.
/// It prints errors, and throws nothing.
int run(const Config& config, Callbacks game);
int run(const Config& config, Game& game);
/// Plays a game of the caller's own class, and notes its size, so that scenes can tween its members.
/// The unnamed parameter keeps `run<Kind>(config, arguments...)` from choosing this form.
template <int = 0, typename Kind>
    requires std::is_base_of_v<Game, Kind>
int run(const Config& config, Kind& game) {
    return run(config, detail::measure<Game>(game));
}

namespace detail {
using GameFactory = FunctionRef<std::unique_ptr<Game>()>;
int run_fresh(const Config& config, GameFactory make_game);
}  // namespace detail

/// Plays a game that a function makes as a std::unique_ptr. Only such a game can have snapshots, and only its replays
/// can seek backward.
template <typename Factory>
    requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
int run(const Config& config, Factory make_game) {
    return detail::run_fresh(config, [&]() -> std::unique_ptr<Game> { return make_game(); });
}

/// Plays a game of that class, with a factory that makes it from the arguments.
template <typename Kind, typename... Arguments>
    requires std::is_base_of_v<Game, Kind>
int run(const Config& config, Arguments&&... arguments) {
    return run(config, [&] { return std::make_unique<Kind>(arguments...); });
}

/// A game whose loop is the caller's: for tests, tools and embedding. Whatever the game throws passes through.
class Engine {
public:
    /// Opens the window, unless headless, and runs `init`. A bad flag throws, and so does --help, with the help.
    Engine(const Config& config, Callbacks game);
    /// `game` must outlive the engine.
    Engine(const Config& config, Game& game);
    /// Takes a game of the caller's own class, and notes its size, so that scenes can tween its members.
    template <typename Kind>
        requires std::is_base_of_v<Game, Kind>
    Engine(const Config& config, Kind& game) : Engine(config, detail::measure<Game>(game)) {}
    /// Keeps the game that a function makes as a std::unique_ptr. Only such a game can have snapshots.
    template <typename Factory>
        requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
    Engine(const Config& config, Factory make_game)
        : Engine([&]() -> std::unique_ptr<Game> { return make_game(); }, config) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    /// Closes, and prints any error.
    ~Engine();

    /// Runs one tick, with the input that has come since the last.
    void step();
    /// Draws one frame and shows it. All its pixels are finished on return. `alpha` is what `ctx.alpha()` gives.
    void draw(float alpha = 1);
    /// The last frame that was drawn. Draws one if there is none.
    Image screenshot();
    /// A hash of the simulation's values as they stand: the tick, the random streams, the scene stack, each actor's
    /// pose and velocity, and what the game has passed to `ctx.watch`. It is equal on every platform.
    std::uint64_t checksum() const;

    /// Saves the whole game as it stands between two ticks. The program must link parlor::rollback, and a factory must
    /// have made the game. It waits for any loads that are under way.
    Snapshot snapshot();
    /// Puts the game back, or forward, to one of this engine's snapshots, and drops the events that were posted since.
    /// Saves stay as they are. If it throws, nothing has changed.
    void restore(const Snapshot& snapshot);
    /// Returns the game that the factory made, to be looked at. Throws unless it is of that class.
    template <typename Kind = Game>
    const Kind& game() const {
        return dynamic_cast<const Kind&>(made_game());
    }
    /// Changes the game that the factory made between ticks, so that snapshots have the memory that this allocates.
    template <typename Kind = Game, typename Change>
    void edit(const Change& change) {
        run_edit([&] { change(dynamic_cast<Kind&>(made_game())); });
    }

    /// Queues an event for the next tick, as a device would. A replay ignores it.
    void post(Event event);
    /// False once the game has quit, its window was closed, or its --frames or its replay have run out. `step` still
    /// works.
    bool running() const;
    Context& context();

    /// Writes what the flags asked for, then runs `shutdown` and the cleanup callbacks, and frees the devices.
    /// It throws only after all of that. A closed engine cannot step or draw.
    void close();

private:
    Engine(detail::GameFactory make_game, const Config& config);

    Game& made_game() const;
    void run_edit(FunctionRef<void()> change);

    detail::Owned<detail::Runtime> runtime_;
};

}  // namespace parlor
