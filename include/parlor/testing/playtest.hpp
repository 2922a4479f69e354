#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/engine.hpp"
#include "parlor/testing/golden.hpp"

namespace parlor::testing {

/// Runs a game for a test. It is headless, with seed 1 and its saves in memory, unless the config or the flags say
/// otherwise. Whatever the game throws passes through.
class Playtest {
public:
    /// Starts a game, which must outlive the Playtest, and runs its `init`. `flags` stand in for the command line, as
    /// in `{"--replay", "bug.replay"}`.
    Playtest(const Config& config, Game& game, std::vector<std::string> flags = {});
    /// Starts a game of your own class, which must outlive the Playtest. The engine notes the object's size, so that
    /// scenes can tween its members.
    template <typename Kind>
        requires std::is_base_of_v<Game, Kind>
    Playtest(const Config& config, Kind& game, std::vector<std::string> flags = {})
        : Playtest(config, detail::measure<Game>(game), std::move(flags)) {}
    /// Starts a game that is given as callbacks, and runs its `init`. `flags` stand in for the command line.
    Playtest(const Config& config, Callbacks game, std::vector<std::string> flags = {});
    /// Starts and owns the game that a factory function returns as a std::unique_ptr, so that `engine()` can take
    /// snapshots.
    template <typename Factory>
        requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
    Playtest(const Config& config, Factory make_game, std::vector<std::string> flags = {})
        : flags_(std::move(flags)), engine_(settle(config), std::move(make_game)) {}

    // Calls that run ticks.

    /// Runs that many ticks.
    void step(int ticks = 1);
    /// Runs ticks until `is_reached` returns true, and tests it before the first. Returns false if `max_ticks` run out.
    [[nodiscard]] bool step_until(FunctionRef<bool()> is_reached, int max_ticks);
    /// Runs to the end of a script, a replay or --frames, or until the game quits, and then shuts the game down. Throws
    /// if `max_ticks` run out first.
    void play_to_end(int max_ticks = 1'000'000);
    /// Presses an action, and runs one tick. The release arrives in the next tick.
    void press(std::string_view action, int player = 0) { hold(action, 1, player); }
    /// Presses a key, and runs one tick. The release arrives in the next tick.
    void press(Key key);
    /// Presses a button of gamepad 0, which is connected if need be, and runs one tick. The release arrives in the
    /// next.
    void press(PadButton button);
    /// Holds an action while it runs that many ticks. The release arrives in the next tick.
    void hold(std::string_view action, int ticks, int player = 0);
    /// Clicks at a position in canvas pixels. It runs one tick for the press and one for the release, because a widget
    /// acts on the release.
    void click(Vec2 position, MouseButton button = MouseButton::left);
    /// Clicks the middle of the widget that `Ui::find` returns for that name, in two ticks. Throws if there is none.
    void click_widget(std::string_view name);
    /// Runs one tick, in which the text is typed.
    void type(std::string_view text);

    // Calls that only queue input for the next tick.

    /// Holds an action from the next tick on, until `up`. It runs no tick.
    void down(std::string_view action, int player = 0);
    /// Releases an action in the next tick. It runs no tick.
    void up(std::string_view action, int player = 0);
    /// Holds an axis at a value in the world's y convention, from the next tick until it is set to zero. It runs no
    /// tick.
    void set_axis(std::string_view axis, Vec2 value, int player = 0);
    /// Queues an event for the next tick, as a device would. A gamepad's or a remote's events are ignored until an
    /// event has connected that device.
    void post(Event event);

    // Calls that inspect the game.

    /// Draws the game as it is now, and returns the frame.
    Image screenshot();
    /// Draws the game as it is now, and returns one pixel. Throws if the pixel is outside the canvas.
    Color pixel(int x, int y) { return screenshot().get(x, y); }
    /// Draws the game as it is now, and compares the frame with a golden PNG file, as `compare_with_golden` does.
    [[nodiscard]] Comparison matches(const std::filesystem::path& golden, const CompareOptions& options = {}) {
        return compare_with_golden(screenshot(), golden, options);
    }
    Context& context() { return engine_.context(); }
    Engine& engine() { return engine_; }

private:
    Config settle(Config config);

    std::vector<std::string> flags_;
    std::vector<const char*> arguments_;
    Engine engine_;
    bool has_pad_ = false;
};

}  // namespace parlor::testing
