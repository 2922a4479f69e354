#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/engine.hpp"
#include "parlor/testing/golden.hpp"

namespace parlor::testing {

/// A game under test: headless, with seed 1 and its saves in memory, unless the config or the flags say otherwise.
/// Whatever the game throws passes through.
class Playtest {
public:
    /// Runs `init`. `flags` stand in for the command line: `{"--replay", "bug.replay"}`. `game` must outlive this.
    Playtest(const Config& config, Game& game, std::vector<std::string> flags = {});
    /// Takes a game of the caller's own class, and notes its size, so that scenes can tween its members.
    template <typename Kind>
        requires std::is_base_of_v<Game, Kind>
    Playtest(const Config& config, Kind& game, std::vector<std::string> flags = {})
        : Playtest(config, detail::measure<Game>(game), std::move(flags)) {}
    Playtest(const Config& config, Callbacks game, std::vector<std::string> flags = {});
    /// Keeps the game that a function makes as a std::unique_ptr, so that `engine()` can take snapshots of it.
    template <typename Factory>
        requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
    Playtest(const Config& config, Factory make_game, std::vector<std::string> flags = {})
        : flags_(std::move(flags)), engine_(settle(config), std::move(make_game)) {}

    // These let time pass.

    void step(int ticks = 1);
    /// Steps until `is_reached`, which it asks first. False if `max_ticks` were not enough.
    [[nodiscard]] bool step_until(FunctionRef<bool()> is_reached, int max_ticks);
    /// Steps to the end of a script, a replay or --frames, or until the game quits; then shuts it down.
    /// Throws if `max_ticks` were not enough.
    void play_to_end(int max_ticks = 1'000'000);
    /// Each of these is down for one tick, which it runs. The release comes with the next.
    void press(std::string_view action, int player = 0) { hold(action, 1, player); }
    void press(Key key);
    /// Of the pad 0, which is plugged in if need be.
    void press(PadButton button);
    /// The same for some ticks.
    void hold(std::string_view action, int ticks, int player = 0);
    /// These run two ticks, of the press and of the release, since a widget acts on the second.
    void click(Vec2 position, MouseButton button = MouseButton::left);
    /// The middle of what `Ui::find` gives for that name. Throws if there is none.
    void click_widget(std::string_view name);
    /// Runs one tick, in which the text is typed.
    void type(std::string_view text);

    // These only queue input for the next tick.

    void down(std::string_view action, int player = 0);
    void up(std::string_view action, int player = 0);
    /// In the world's convention. It stays there until it is set to zero.
    void set_axis(std::string_view axis, Vec2 value, int player = 0);
    /// As from a device: so a pad's or a remote's are ignored until an event has connected it.
    void post(Event event);

    // Looking.

    /// Draws the game as it is now.
    Image screenshot();
    /// Throws outside the canvas.
    Color pixel(int x, int y) { return screenshot().get(x, y); }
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
