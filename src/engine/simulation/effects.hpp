// What a simulation asks its devices to do. An effect is plain data, so it can wait in the outbox, or be dropped.
#pragma once

#include <string>
#include <variant>

#include "engine/simulation/online_request.hpp"
#include "parlor/image/image.hpp"
#include "parlor/input/event.hpp"
#include "parlor/input/player.hpp"

namespace parlor::detail {

/// As an effect's player: nobody in particular. In an online match, such an effect runs on no machine.
inline constexpr int no_player = -1;

struct SetFullscreen {
    bool fullscreen = false;
    int player = no_player;
};

struct SetClipboard {
    std::string text{};
    int player = no_player;
};

/// One call of a GameWindow's. It has only the fields that its kind needs.
struct WindowCommand {
    // clang-format off
    enum class Kind {
        title, icon, vsync, frame_cap, pause_without_focus, cursor_visible, cursor, cursor_mode,  // These last.
        area, size, display, open_url,
    };
    // clang-format on

    Kind kind{};
    int number = 0;
    std::string text{};
    Recti area{};  ///< A cursor's hotspot is its position.
    Image image{};
    int player = no_player;
};

/// Queues an event for the window's next tick.
struct PostEvent {
    Event event{};
};

/// Shakes a player's pads and phones.
struct RumblePlayer {
    int player = 0;
    Rumble rumble{};
};

/// Tells a player's phones something.
struct PhoneCommand {
    enum class Kind { set_color, prompt, send, dismiss };

    int listener = 0;  ///< The number of the listener that the game has called.
    int player = 0;    ///< It may be `Phones::everyone`.
    Kind kind = Kind::send;
    std::string text{};  ///< A CSS colour, a question or JSON, by the kind.
};

/// Frees the port on which a listener waits for phones or TV remotes.
struct CloseListener {
    int listener = 0;
};

/// Changes a save, for a tick that was predicted. In any other tick, the call itself does that.
struct SaveChange {
    enum class Kind { write, write_in_background, remove, remove_copy };

    Kind kind = Kind::write;
    std::string name{};
    int number = 0;      ///< The version that is written, or the copy that is removed.
    std::string json{};  ///< For a write in the background, it is in CBOR.
};

/// `Devices::deliver` carries out the effects that are the window's, and offers each effect to every subsystem.
using DeviceEffect = std::variant<SetFullscreen, SetClipboard, PostEvent, RumblePlayer, PhoneCommand, CloseListener,
                                  SaveChange, OnlineRequest, WindowCommand>;

}  // namespace parlor::detail
