#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "parlor/core/json.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/core/watched_value.hpp"
#include "parlor/text/text_argument.hpp"

namespace parlor {

class Assets;
class Audio;
class Camera2D;
class ChildWindow;
class Console;
class Context;
class Font;
class Game;
class GameWindow;
class Graphics;
class Input;
class Random;
class Saves;
class Ui;
struct Callbacks;
struct Config;
struct Rumble;
struct WindowConfig;

namespace detail {
class Devices;
class Services;
struct Simulation;
Simulation& simulation_of(Context& context);
Services& services_of(Context& context);
}  // namespace detail

/// Gives a game access to its engine. It is the same object from `init` to the last cleanup callback. Calls that change
/// the game throw in `draw`, because `draw` may run any number of times per tick, or never.
class Context {
public:
    /// Only the engine makes a context.
    Context(detail::Simulation& simulation, detail::Devices& devices) : simulation_(simulation), devices_(devices) {}
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// Returns this window's graphics, which create and own its textures and render targets.
    Graphics& gfx();
    /// Returns what the players are doing in this tick. `draw` may only read it.
    Input& input();
    /// Returns the mixer, which all windows share.
    Audio& audio();
    /// Returns the asset cache, which loads each image, sprite, level, font and sound once.
    Assets& assets();
    /// Returns the UI, which is drawn over the game. The first call throws if it is made in `draw`.
    Ui& ui();
    /// Returns the console, for adding debug commands and variables.
    Console& console();
    /// Returns the built-in font, which cannot be destroyed.
    const Font& font();
    /// Returns a camera for `r.with_camera`, in the world's y convention. The engine keeps its view the size of the
    /// canvas, and advances its shake after each update. A scene has its own camera instead.
    Camera2D& camera();
    /// Returns the game's seeded random number generator. Throws in `draw`.
    Random& random();
    /// Returns the game's saves. A replay contains its own, and never touches the real ones. Throws in `draw`.
    Saves& saves();

    /// Returns the settings that the game started with, after flags and defaults were applied, so `seed` has a value.
    const Config& config() const;
    /// Returns the canvas's current size in pixels, which can change between ticks with `Scaling::expand`.
    Size canvas() const;
    /// Returns which way +y points in the world.
    YAxis y_axis() const;

    /// Returns the language that was set, or else the one that the system prefers, as a tag such as "pt-BR". A headless
    /// run prefers "en".
    const std::string& language() const;
    /// Sets the language of all windows. An empty tag follows the system again. Throws if the language's translation
    /// file is invalid, and in `draw`.
    void set_language(std::string_view tag);
    /// Translates a text, and fills in its arguments. It uses the Catalog for `language()` in the asset folder
    /// "locale".
    std::string tr(std::string_view text, const TextArguments& arguments = {});
    /// Translates a text into `language()`, in the plural form that suits `count`, and fills in its arguments.
    std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                    const TextArguments& arguments = {});
    /// Translates a text into `language()`, and fills in its arguments. `context` tells identical texts apart.
    std::string trc(std::string_view context, std::string_view text, const TextArguments& arguments = {});
    /// Translates a text into `language()`, in the plural form that suits `count`, and fills in its arguments.
    /// `context` tells identical texts apart.
    std::string trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                     const TextArguments& arguments = {});

    /// Returns the fixed timestep, in seconds per tick. It never changes.
    float dt() const;
    /// Returns how many updates have finished, which is 0 during the first one.
    std::int64_t tick() const;
    /// Returns the interpolation factor for `draw`, from 0 for the previous tick's state to 1 for the latest. It is 1
    /// outside `draw`, and in headless runs, captures and hashes.
    float alpha() const;

    /// Returns how many times faster than normal the ticks come.
    float time_scale() const;
    /// Makes ticks come from 0.01 to 100 times as fast in a window, and leaves `dt()` unchanged. Throws in `draw`.
    void set_time_scale(float scale);
    /// Returns a handle for changing the window, its cursor and its frame rate. After `init`, an online match changes
    /// only the window of the player that is named here.
    GameWindow window(int player = -1);
    /// Returns whether the game is fullscreen. In an online match, `update` sees the host's setting.
    bool fullscreen() const;
    /// Turns borderless fullscreen on or off. In an online match, it changes only the window of the player that it
    /// names, and `update` still sees the host's setting. Throws in `draw`.
    void set_fullscreen(bool fullscreen, int player = -1);

    /// When this tick ends, puts the game back to that many ticks before this tick began, or as far back as it can. The
    /// input, the saves and the members given to `keep_through_rewind` stay as they are. It needs
    /// `Config::rewind_seconds`, and throws in `draw`.
    void rewind(int ticks = 1);
    /// Returns how many ticks `rewind` can go back now.
    int rewindable_ticks() const;
    /// Makes the end of this tick the earliest point that `rewind` can reach, as when a level starts. Throws in `draw`.
    void clear_rewind_history();
    /// Makes `rewind` leave a member of the game object alone, such as a rewind meter. Call it in `init`.
    template <typename Value>
    void keep_through_rewind(Value& member) {
        static_assert(std::is_trivially_copyable_v<Value>,
                      "only plain values can be kept, since a rewind frees memory");
        keep_bytes(std::as_writable_bytes(std::span(&member, 1)));
    }

    /// Vibrates that player's gamepads and phone with the default Rumble. A replay vibrates nothing. Throws in `draw`.
    void rumble(int player);
    /// Vibrates that player's gamepads and phone, if they can. A replay vibrates nothing. Throws in `draw`.
    void rumble(int player, const Rumble& rumble);

    /// Returns the clipboard's text, and stores it in the recording. It is empty in an online match. Throws in `draw`.
    std::string clipboard();
    /// Puts text on the clipboard. In an online match, it sets only the clipboard of the player that it names. Throws
    /// in `draw`.
    void set_clipboard(const std::string& text, int player = -1);

    // Online play, for a game that links parlor::online.

    /// Ends this game after the tick, and shows the ready-made lobby, in which the player hosts or joins a match. The
    /// game then starts afresh from its factory. Does nothing in a match, in a replay or for the monkey. Throws in
    /// `draw`.
    void open_lobby();
    /// Ends this game after the tick, and starts it afresh as the host of a match. It uses that relay, or else
    /// `Config::relay`, or else the local network. Does nothing in a match, in a replay or for the monkey. Throws in
    /// `draw`.
    void host_match(std::string_view relay = {});
    /// Ends this game after the tick, and starts it afresh in the match that has that link, or that code on
    /// `Config::relay`. Does nothing in a match, in a replay or for the monkey. Throws in `draw`.
    void join_match(std::string_view link);
    /// Returns whether this game is an online match, or the replay of one.
    bool is_online() const;
    /// Returns whether that player is at this machine, for a camera or a HUD of their own. Only `draw` may call it.
    bool is_local(int player) const;

    /// Sends outside data, such as the date, to the next tick's `posted(name)`, and records it. In a replay, the
    /// recorded value arrives in its place. Throws in `draw`.
    void post(std::string_view name, const Json& value);
    /// Returns the values that have arrived under that name in this tick, in the order in which they were posted.
    std::vector<Json> posted(std::string_view name) const;
    /// Adds a number, enum, Vec2 or string to the checksum and the inspector, until the next call with that name. A
    /// replay that desyncs then names the value. Call it only in `update`.
    template <typename Value>
    void watch(std::string_view name, const Value& value) {
        watch_value(name, detail::WatchedValue::of(value));
    }
    /// Records a hash of a file that the game has read without `assets()`, so that a replay can warn when the file has
    /// changed. Throws in `draw`.
    void note_asset(std::string_view name, std::span<const std::uint8_t> content);

    /// Opens a child window, with its own context, graphics and input, and runs its `init`. If that throws, the window
    /// closes and this call throws too. From the next tick on, the child is updated after this window. Throws in
    /// `draw`.
    ChildWindow open_window(const WindowConfig& config, Callbacks game);
    /// Opens a child window for a Game, which must outlive the window, and runs its `init`. Throws in `draw`.
    ChildWindow open_window(const WindowConfig& config, Game& game);
    /// Opens a child window for a game of your own class, which must outlive the window. The engine notes the object's
    /// size, so that scenes can tween its members.
    template <typename Kind>
        requires std::is_convertible_v<Kind*, Game*>
    auto open_window(const WindowConfig& config, Kind& game) {
        return open_window(config, detail::measure<Game>(game));
    }

    /// Ends the game after this tick. In a child window, it closes only that window. Throws in `draw`.
    void quit();
    /// Adds a callback that runs after `shutdown`, however the game ends. The newest runs first, and the devices still
    /// exist then. Throws in `draw`.
    void cleanup(std::function<void()> callback);
    /// Asks an idle game for one more tick. This is the only call that is safe from any thread, until the last cleanup
    /// callback ends.
    void wake();

private:
    friend detail::Simulation& detail::simulation_of(Context& context);
    friend detail::Services& detail::services_of(Context& context);

    void keep_bytes(std::span<std::byte> member);
    void watch_value(std::string_view name, const detail::WatchedValue& value);

    detail::Simulation& simulation_;
    detail::Devices& devices_;
};

}  // namespace parlor
