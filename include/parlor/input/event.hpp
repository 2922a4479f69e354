#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "parlor/core/vec2.hpp"
#include "parlor/input/control.hpp"

namespace parlor {

/// A held key does not repeat.
struct KeyEvent {
    Key key{};
    bool down = true;
    bool operator==(const KeyEvent&) const = default;
};

/// Finished text, in UTF-8, as the player's layout or input method made it.
struct TextEvent {
    std::string text{};
    bool operator==(const TextEvent&) const = default;
};

/// The text that an input method is still composing. Empty text ends the composition.
struct CompositionEvent {
    std::string text{};
    int caret = 0;  ///< In code points from the start.
    bool operator==(const CompositionEvent&) const = default;
};

struct PointerEvent {
    Vec2 position{};  ///< In canvas pixels; beyond the canvas over the bars.
    bool operator==(const PointerEvent&) const = default;
};

/// It happened where the last PointerEvent left the pointer.
struct MouseButtonEvent {
    MouseButton button{};
    bool down = true;
    bool operator==(const MouseButtonEvent&) const = default;
};

struct WheelEvent {
    Vec2 notches{};  ///< +x is right, and +y away from the player.
    bool operator==(const WheelEvent&) const = default;
};

/// A finger touches or moves, or with `down` false, lifts.
struct FingerEvent {
    int id = 0;
    Vec2 position{};  ///< In canvas pixels.
    bool down = true;
    bool operator==(const FingerEvent&) const = default;
};

/// What a gamepad is, and what it has.
struct PadAbilities {
    std::string name{};
    std::uint32_t buttons = ~0u;  ///< One bit for each PadButton, by its number.
    std::uint32_t axes = ~0u;     ///< The same for each PadAxis.
    bool can_rumble = false;

    bool has(PadButton button) const { return (buttons >> (static_cast<int>(button) & 31) & 1) != 0; }
    bool has(PadAxis axis) const { return (axes >> (static_cast<int>(axis) & 31) & 1) != 0; }
    bool operator==(const PadAbilities&) const = default;
};

/// A gamepad comes or goes. `pad` names the device, not its player.
struct PadEvent {
    int pad = 0;
    bool connected = true;
    PadAbilities abilities{};
    std::string identity{};  ///< The same each time that this pad is plugged in.
    bool operator==(const PadEvent&) const = default;
};

struct PadButtonEvent {
    int pad = 0;
    PadButton button{};
    bool down = true;
    bool operator==(const PadButtonEvent&) const = default;
};

struct PadAxisEvent {
    int pad = 0;
    PadAxis axis{};
    float value = 0;  ///< Sticks go from -1 (left, up) to 1, and triggers from 0 to 1.
    bool operator==(const PadAxisEvent&) const = default;
};

/// Holds or lets go of an action directly, as one more binding would. Scripts send these.
struct ActionEvent {
    std::string action{};
    bool down = true;
    int player = 0;
    bool operator==(const ActionEvent&) const = default;
};

/// Holds a named axis at a value, in the world's convention. Zero hands it back to the devices.
struct AxisEvent {
    std::string axis{};
    Vec2 value{};
    int player = 0;
    bool operator==(const AxisEvent&) const = default;
};

struct FocusEvent {
    bool focused = true;
    bool operator==(const FocusEvent&) const = default;
};

/// The canvas has a new size.
struct CanvasEvent {
    Size size{};
    bool operator==(const CanvasEvent&) const = default;
};

/// The player has switched to or from fullscreen.
struct FullscreenEvent {
    bool fullscreen = true;
    bool operator==(const FullscreenEvent&) const = default;
};

/// The game ends after the tick that sees this.
struct QuitEvent {
    bool operator==(const QuitEvent&) const = default;
};

/// What is printed on a key, in the player's layout.
struct KeyLabelEvent {
    Key key{};
    std::string label{};
    bool operator==(const KeyLabelEvent&) const = default;
};

/// The language that the system prefers.
struct LanguageEvent {
    std::string tag{};  ///< Such as "en" or "pt-BR".
    bool operator==(const LanguageEvent&) const = default;
};

/// The game's own outside data, from `ctx.post`.
struct DataEvent {
    std::string name{};
    std::string json{};
    bool operator==(const DataEvent&) const = default;
};

/// A background load has got further.
struct LoadEvent {
    int load = 0;         ///< Loads are numbered from 0, in the order of asking.
    int percent = 0;      ///< At 100 it is over.
    std::string error{};  ///< Why it failed, if it did.
    bool operator==(const LoadEvent&) const = default;
};

/// Hot reload has replaced an asset.
struct ReloadEvent {
    std::string path{};
    bool operator==(const ReloadEvent&) const = default;
};

/// A line for the console to run, as if it had been typed there. Without `Config::console` it does nothing.
struct CommandEvent {
    std::string line{};
    bool operator==(const CommandEvent&) const = default;
};

/// A phone or a TV remote comes or goes. `remote` names the device, not its player.
struct RemoteEvent {
    enum class Presence : std::uint8_t {
        here,
        away,  ///< Its connection has ended, but its place is held.
        gone,
    };

    int remote = 0;
    Presence presence = Presence::here;
    std::string address{};  ///< Of a TV remote, which is known by it. A phone has none.
    bool operator==(const RemoteEvent&) const = default;
};

struct RemoteButtonEvent {
    int remote = 0;
    std::string button{};
    bool down = true;
    bool operator==(const RemoteButtonEvent&) const = default;
};

struct RemoteStickEvent {
    int remote = 0;
    std::string stick{};
    Vec2 value{};  ///< As on a pad: from -1 (left, up) to 1.
    bool operator==(const RemoteStickEvent&) const = default;
};

struct RemoteTextEvent {
    enum class Kind : std::uint8_t {
        typed,    ///< On a TV remote's keyboard.
        answer,   ///< To a prompt on a phone.
        message,  ///< JSON that a page has sent once.
        custom,   ///< JSON that is part of a page's state, and lasts until the next.
    };

    int remote = 0;
    Kind kind = Kind::typed;
    std::string text{};
    bool operator==(const RemoteTextEvent&) const = default;
};

/// In a replay, the rest of the tick's events, up to the next of these, are another window's. No game sees it.
struct WindowEvent {
    int window = 0;  ///< They are numbered from 1, in the order of opening.
    bool operator==(const WindowEvent&) const = default;
};

/// A player of an online match comes, changes or goes. The keys, text and pointer events that follow it in the same
/// tick are that player's.
struct SeatEvent {
    int seat = 0;  ///< Names one player of one machine.
    int player = 0;
    RemoteEvent::Presence presence = RemoteEvent::Presence::here;
    bool has_pad = false;
    bool has_phone = false;
    bool operator==(const SeatEvent&) const = default;
};

/// All that reaches a game from outside. Events are plain values, so the same ones always give the same play.
/// Replays number the kinds in this order, so a new one goes last.
using Event = std::variant<KeyEvent, TextEvent, CompositionEvent, PointerEvent, MouseButtonEvent, WheelEvent,
                           FingerEvent, PadEvent, PadButtonEvent, PadAxisEvent, ActionEvent, AxisEvent, FocusEvent,
                           CanvasEvent, FullscreenEvent, QuitEvent, KeyLabelEvent, LanguageEvent, DataEvent, LoadEvent,
                           ReloadEvent, CommandEvent, RemoteEvent, RemoteButtonEvent, RemoteStickEvent, RemoteTextEvent,
                           WindowEvent, SeatEvent>;

}  // namespace parlor
