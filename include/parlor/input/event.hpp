#pragma once

#include <string>
#include <variant>

#include "parlor/core/vec2.hpp"
#include "parlor/input/control.hpp"

namespace parlor {

/// A held key does not repeat.
struct KeyEvent {
    Key key{};
    bool down = true;
};

/// Finished text, in UTF-8, as the player's layout or input method made it.
struct TextEvent {
    std::string text{};
};

/// The text that an input method is still composing. Empty text ends the composition.
struct CompositionEvent {
    std::string text{};
    int caret = 0;  ///< In code points from the start.
};

struct PointerEvent {
    Vec2 position{};  ///< In canvas pixels; beyond the canvas over the bars.
};

/// It happened where the last PointerEvent left the pointer.
struct MouseButtonEvent {
    MouseButton button{};
    bool down = true;
};

struct WheelEvent {
    Vec2 notches{};  ///< +x is right, and +y away from the player.
};

/// A finger touches or moves, or with `down` false, lifts.
struct FingerEvent {
    int id = 0;
    Vec2 position{};  ///< In canvas pixels.
    bool down = true;
};

/// A gamepad comes or goes. `pad` names the device, not its player.
struct PadEvent {
    int pad = 0;
    bool connected = true;
};

struct PadButtonEvent {
    int pad = 0;
    PadButton button{};
    bool down = true;
};

struct PadAxisEvent {
    int pad = 0;
    PadAxis axis{};
    float value = 0;  ///< Sticks go from -1 (left, up) to 1, and triggers from 0 to 1.
};

/// Holds or lets go of an action directly, as one more binding would. Scripts send these.
struct ActionEvent {
    std::string action{};
    bool down = true;
    int player = 0;
};

/// Holds a named axis at a value, in the world's convention. Zero hands it back to the devices.
struct AxisEvent {
    std::string axis{};
    Vec2 value{};
    int player = 0;
};

struct FocusEvent {
    bool focused = true;
};

/// The canvas has a new size.
struct CanvasEvent {
    Size size{};
};

/// The player has switched to or from fullscreen.
struct FullscreenEvent {
    bool fullscreen = true;
};

/// The game ends after the tick that sees this.
struct QuitEvent {};

/// All that reaches a game from outside. Events are plain values, so the same ones always give the same play.
using Event = std::variant<KeyEvent, TextEvent, CompositionEvent, PointerEvent, MouseButtonEvent, WheelEvent,
                           FingerEvent, PadEvent, PadButtonEvent, PadAxisEvent, ActionEvent, AxisEvent, FocusEvent,
                           CanvasEvent, FullscreenEvent, QuitEvent>;

}  // namespace parlor
