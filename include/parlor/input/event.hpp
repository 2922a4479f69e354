#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "parlor/core/vec2.hpp"
#include "parlor/input/control.hpp"

namespace parlor {

/// A key was pressed or released. A held key does not repeat.
struct KeyEvent {
    Key key{};
    bool down = true;
    bool operator==(const KeyEvent&) const = default;
};

/// The player has typed text, in UTF-8, as their keyboard layout or input method produced it.
struct TextEvent {
    std::string text{};
    bool operator==(const TextEvent&) const = default;
};

/// The text that an input method (IME) is still composing has changed. Empty text ends the composition.
struct CompositionEvent {
    std::string text{};
    int caret = 0;  ///< The caret's position, in code points from the start of the text.
    bool operator==(const CompositionEvent&) const = default;
};

/// The mouse pointer has moved.
struct PointerEvent {
    Vec2 position{};  ///< The position in canvas pixels. It is outside the canvas over the black bars.
    bool operator==(const PointerEvent&) const = default;
};

/// A mouse button was pressed or released, at the position of the last PointerEvent.
struct MouseButtonEvent {
    MouseButton button{};
    bool down = true;
    bool operator==(const MouseButtonEvent&) const = default;
};

/// The mouse wheel was scrolled.
struct WheelEvent {
    Vec2 notches{};  ///< How far it was scrolled. +x is right, and +y is away from the player.
    bool operator==(const WheelEvent&) const = default;
};

/// A finger has touched the screen or moved. If `down` is false, it has lifted.
struct FingerEvent {
    int id = 0;       ///< Identifies the finger, from its touch until it lifts.
    Vec2 position{};  ///< The finger's position, in canvas pixels.
    bool down = true;
    bool operator==(const FingerEvent&) const = default;
};

/// A gamepad's name, and the controls that it has.
struct PadAbilities {
    std::string name{};
    std::uint32_t buttons = ~0u;  ///< One bit for each PadButton that the gamepad has, by its number.
    std::uint32_t axes = ~0u;     ///< One bit for each PadAxis that the gamepad has, by its number.
    bool can_rumble = false;

    bool has(PadButton button) const { return (buttons >> (static_cast<int>(button) & 31) & 1) != 0; }
    bool has(PadAxis axis) const { return (axes >> (static_cast<int>(axis) & 31) & 1) != 0; }
    bool operator==(const PadAbilities&) const = default;
};

/// A gamepad was connected or disconnected.
struct PadEvent {
    int pad = 0;  ///< The number of the device, which is not its player's index.
    bool connected = true;
    PadAbilities abilities{};
    std::string identity{};  ///< A text that is the same each time that this gamepad is plugged in.
    bool operator==(const PadEvent&) const = default;
};

/// A gamepad's button was pressed or released.
struct PadButtonEvent {
    int pad = 0;  ///< The number of the device, which is not its player's index.
    PadButton button{};
    bool down = true;
    bool operator==(const PadButtonEvent&) const = default;
};

/// A gamepad's stick or trigger has moved.
struct PadAxisEvent {
    int pad = 0;  ///< The number of the device, which is not its player's index.
    PadAxis axis{};
    float value = 0;  ///< Sticks go from -1 (left, up) to 1, and triggers from 0 to 1.
    bool operator==(const PadAxisEvent&) const = default;
};

/// Presses or releases an action directly, as one more binding would. Scripts and tests send these.
struct ActionEvent {
    std::string action{};
    bool down = true;
    int player = 0;
    bool operator==(const ActionEvent&) const = default;
};

/// Holds a named axis at a value, in the world's y convention. A value of zero hands the axis back to the devices.
struct AxisEvent {
    std::string axis{};
    Vec2 value{};
    int player = 0;
    bool operator==(const AxisEvent&) const = default;
};

/// The window has gained or lost the keyboard focus.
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

/// The game was asked to quit, as by closing its window. It ends after the tick that receives this event.
struct QuitEvent {
    bool operator==(const QuitEvent&) const = default;
};

/// Reports what is printed on a key, in the player's keyboard layout.
struct KeyLabelEvent {
    Key key{};
    std::string label{};
    bool operator==(const KeyLabelEvent&) const = default;
};

/// Reports the language that the system prefers.
struct LanguageEvent {
    std::string tag{};  ///< A language tag, such as "en" or "pt-BR".
    bool operator==(const LanguageEvent&) const = default;
};

/// Carries the outside data that was given to `ctx.post`. Read it with `ctx.posted`.
struct DataEvent {
    std::string name{};
    std::string json{};  ///< The value, as JSON text.
    bool operator==(const DataEvent&) const = default;
};

/// A background load has made progress.
struct LoadEvent {
    int load = 0;         ///< The load's number. Loads are numbered from 0, in the order of their requests.
    int percent = 0;      ///< The progress. At 100, the load is over.
    std::string error{};  ///< The reason why the load failed, or empty if it did not.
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

/// A phone or a TV remote has joined, lost its connection, or left.
struct RemoteEvent {
    /// Whether a device is connected.
    enum class Presence : std::uint8_t {
        here,  ///< The device is connected.
        away,  ///< The device has lost its connection, but its place is held.
        gone,  ///< The device has left.
    };

    int remote = 0;  ///< The number of the device, which is not its player's index.
    Presence presence = Presence::here;
    std::string address{};  ///< The network address by which a TV remote is recognised. A phone has none.
    bool operator==(const RemoteEvent&) const = default;
};

/// A button of a phone or a TV remote was pressed or released.
struct RemoteButtonEvent {
    int remote = 0;  ///< The number of the device, which is not its player's index.
    std::string button{};
    bool down = true;
    bool operator==(const RemoteButtonEvent&) const = default;
};

/// A stick on a phone's page has moved.
struct RemoteStickEvent {
    int remote = 0;  ///< The number of the device, which is not its player's index.
    std::string stick{};
    Vec2 value{};  ///< The stick's position, from -1 (left, up) to 1 on each axis.
    bool operator==(const RemoteStickEvent&) const = default;
};

/// A phone or a TV remote has sent text or JSON.
struct RemoteTextEvent {
    /// What the text is.
    enum class Kind : std::uint8_t {
        typed,    ///< Text that was typed on a TV remote's keyboard.
        answer,   ///< The answer to a prompt on a phone.
        message,  ///< JSON that a page has sent once.
        custom,   ///< JSON that is part of a page's state, and lasts until the next.
    };

    int remote = 0;  ///< The number of the device, which is not its player's index.
    Kind kind = Kind::typed;
    std::string text{};
    bool operator==(const RemoteTextEvent&) const = default;
};

/// In a replay, marks the events that follow, up to the next WindowEvent or the tick's end, as another window's. A game
/// never receives it.
struct WindowEvent {
    int window = 0;  ///< The window's number. Windows are numbered from 1, in the order of their opening.
    bool operator==(const WindowEvent&) const = default;
};

/// A player of an online match has joined, changed or left. The key, text and pointer events that follow it in the same
/// tick are that player's.
struct SeatEvent {
    int seat = 0;    ///< Identifies one player at one machine.
    int player = 0;  ///< The player's index in the game.
    RemoteEvent::Presence presence = RemoteEvent::Presence::here;
    bool has_pad = false;
    bool has_phone = false;
    bool operator==(const SeatEvent&) const = default;
};

/// Anything that reaches a game from outside. Events are plain values, so the same events always give the same play.
/// Replays number the kinds in this order, so a new kind must go last.
using Event = std::variant<KeyEvent, TextEvent, CompositionEvent, PointerEvent, MouseButtonEvent, WheelEvent,
                           FingerEvent, PadEvent, PadButtonEvent, PadAxisEvent, ActionEvent, AxisEvent, FocusEvent,
                           CanvasEvent, FullscreenEvent, QuitEvent, KeyLabelEvent, LanguageEvent, DataEvent, LoadEvent,
                           ReloadEvent, CommandEvent, RemoteEvent, RemoteButtonEvent, RemoteStickEvent, RemoteTextEvent,
                           WindowEvent, SeatEvent>;

}  // namespace parlor
