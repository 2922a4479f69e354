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

/// A game's way to its engine. It is the same object from `init` to the last cleanup callback.
/// Calls marked "Not in draw" throw there, since `draw` may run any number of times per tick, or never.
class Context {
public:
    /// Only the engine makes a context.
    Context(detail::Simulation& simulation, detail::Devices& devices) : simulation_(simulation), devices_(devices) {}
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    Graphics& gfx();
    Input& input();
    /// The mixer, which all windows share.
    Audio& audio();
    /// Images, sprites, levels, fonts and sounds, each loaded once.
    Assets& assets();
    /// Menus, which are drawn above the game. The first call is not for draw.
    Ui& ui();
    Console& console();
    /// The built-in font, which cannot be destroyed.
    const Font& font();
    /// A camera for `r.with_camera`, in the world's convention. The engine keeps its view the size of the canvas,
    /// and advances its shake after each update.
    Camera2D& camera();
    /// The game's random numbers. Not in draw.
    Random& random();
    /// The game's saves. A replay brings its own, and never touches these. Not in draw.
    Saves& saves();

    /// The settings that the game started with, after flags and defaults: so `seed` has a value.
    const Config& config() const;
    /// The canvas's size now, which with Scaling::expand can change from tick to tick.
    Size canvas() const;
    YAxis y_axis() const;

    /// The one that was set, or else that the system prefers, such as "pt-BR"; "en" in a headless run.
    const std::string& language() const;
    /// For all windows. An empty tag follows the system again. Throws if its file is broken. Not in draw.
    void set_language(std::string_view tag);
    /// As a Catalog's, by the file of `language()` in the assets' folder "locale".
    std::string tr(std::string_view text, const TextArguments& arguments = {});
    std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                    const TextArguments& arguments = {});
    std::string trc(std::string_view context, std::string_view text, const TextArguments& arguments = {});
    std::string trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                     const TextArguments& arguments = {});

    /// Seconds per tick. It never changes.
    float dt() const;
    /// How many updates have finished: 0 during the first one.
    std::int64_t tick() const;
    /// In draw, how far to go from the previous tick's state to the latest, 0..1.
    /// It is 1 elsewhere, and in headless runs, captures and hashes.
    float alpha() const;

    float time_scale() const;
    /// Makes ticks come faster or slower in a window, from 0.01 to 100 times. Not in draw.
    void set_time_scale(float scale);
    /// Returns a handle for changing the window, its cursor and its frame rate. After `init`, an online match changes
    /// only the window of the player that is named here.
    GameWindow window(int player = -1);
    bool fullscreen() const;
    /// In an online match it changes only the window of the player that it names, and `fullscreen()` stays the host's.
    /// Not in draw.
    void set_fullscreen(bool fullscreen, int player = -1);

    /// Makes the game go back, when this tick ends, to how it was that many ticks before this tick began, or as far as
    /// it can. Input, saves and the members that are kept stay as they are. It needs `Config::rewind_seconds`. Not in
    /// draw.
    void rewind(int ticks = 1);
    /// Returns how many ticks `rewind` can go back now.
    int rewindable_ticks() const;
    /// Makes the end of this tick the earliest point that `rewind` can go back to, as when a level starts. Not in draw.
    void clear_rewind_history();
    /// Makes `rewind` leave a member of the game object alone, such as a rewind meter. Call it in `init`.
    template <typename Value>
    void keep_through_rewind(Value& member) {
        static_assert(std::is_trivially_copyable_v<Value>,
                      "only plain values can be kept, since a rewind frees memory");
        keep_bytes(std::as_writable_bytes(std::span(&member, 1)));
    }

    /// Shakes that player's pads and phone, if they can. A replay shakes nothing. Not in draw.
    void rumble(int player);
    void rumble(int player, const Rumble& rumble);

    /// Returns the clipboard's text, of which a replay holds only what this call gave. In an online match it is empty.
    /// Not in draw.
    std::string clipboard();
    /// In an online match it sets only the clipboard of the player that it names. Not in draw.
    void set_clipboard(const std::string& text, int player = -1);

    // Online play, for a game that links parlor::online. The first three end this game after the tick, and start it
    // afresh from its factory. They do nothing in a match, in a replay or for a monkey. None of them is for draw.

    /// Shows the ready-made lobby, in which the player hosts a match or joins one.
    void open_lobby();
    /// Hosts a match on that relay, or on `Config::relay`, or with neither, on the local network.
    void host_match(std::string_view relay = {});
    /// Joins the match with that link, or with that code on `Config::relay`.
    void join_match(std::string_view link);
    /// Returns whether this game is an online match, or the replay of one.
    bool is_online() const;
    /// Returns whether that player is at this machine, for a camera or a HUD of their own. Only draw may ask.
    bool is_local(int player) const;

    /// Brings outside data, such as the date, into the next tick, by way of the replay. Not in draw.
    void post(std::string_view name, const Json& value);
    /// The values that were posted under that name for this tick, in order.
    std::vector<Json> posted(std::string_view name) const;
    /// Gives a number, enum, Vec2 or string for replays to check, until the next call with that name. Only in update.
    template <typename Value>
    void watch(std::string_view name, const Value& value) {
        watch_value(name, detail::WatchedValue::of(value));
    }
    /// Lets a replay warn when it is played with another version of a file that the game has read without `assets()`.
    /// Not in draw.
    void note_asset(std::string_view name, std::span<const std::uint8_t> content);

    /// Opens a window below this one, with a context, graphics and input of its own, and runs its `init`. If that
    /// throws, so does this, and nothing is left of it. From the next tick on it is updated after this one. Not in
    /// draw.
    ChildWindow open_window(const WindowConfig& config, Callbacks game);
    /// `game` must outlive the window.
    ChildWindow open_window(const WindowConfig& config, Game& game);
    /// Opens a window for a game of the caller's own class, and notes its size, so that scenes can tween its members.
    template <typename Kind>
        requires std::is_convertible_v<Kind*, Game*>
    auto open_window(const WindowConfig& config, Kind& game) {
        return open_window(config, detail::measure<Game>(game));
    }

    /// Ends the game after this tick; or in another window, closes that one. Not in draw.
    void quit();
    /// Runs `callback` after `shutdown`, however the game ends: the newest first, and with the devices still there.
    /// Not in draw.
    void cleanup(std::function<void()> callback);
    /// Asks an idle game for one more tick. The one call that is safe from any thread, until the last cleanup ends.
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
