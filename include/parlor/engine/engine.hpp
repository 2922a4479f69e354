#pragma once

#include <cstdint>
#include <memory>

#include "parlor/core/owned.hpp"
#include "parlor/engine/config.hpp"
#include "parlor/engine/game.hpp"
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
int run_fresh(const Config& config, const std::function<std::unique_ptr<Game>()>& make_game);
}

/// The same, with a function that makes the game as a std::unique_ptr. A replay can then seek backward, by starting a
/// fresh one.
template <typename Factory>
    requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
int run(const Config& config, Factory make_game) {
    return detail::run_fresh(config, std::ref(make_game));
}

/// The same, with a game of that class, made from the arguments.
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
    detail::Owned<detail::Runtime> runtime_;
};

}  // namespace parlor
