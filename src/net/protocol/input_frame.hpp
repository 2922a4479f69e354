// What one machine's players do in one tick, after its own bindings have been applied.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "net/protocol/wire.hpp"
#include "parlor/input/event.hpp"

namespace parlor::net {

struct PlayerFrame {
    /// An axis goes from minus this to this, and the pointer is in these fractions of a canvas pixel.
    static constexpr int axis_steps = 127;
    static constexpr int pointer_steps = 4;
    static constexpr int wheel_steps = 16;
    static constexpr int most_names = 1024;       ///< Of actions, and again of axes.
    static constexpr std::size_t most_held = 64;  ///< Of actions at one time, and again of axes.

    // The bits of `devices`.
    static constexpr int has_pad = 1;
    static constexpr int has_phone = 2;
    static constexpr int is_away = 4;

    // These last until they change, so they are what is predicted.
    int devices = 0;
    std::set<int> actions{};      ///< The indexes of those that are down.
    std::map<int, Vec2i> axes{};  ///< Those that a stick holds off centre.
    Vec2i pointer{};
    int mouse_buttons = 0;  ///< A bit for each MouseButton.

    // These happen once.
    std::set<int> pressed_again{};  ///< The actions that were down in the last tick too, but were let go in between.
    Vec2i wheel{};
    /// What is typed into a text input: a TextEvent, or a KeyEvent of a key that edits. A phone's RemoteTextEvents are
    /// here too.
    std::vector<Event> typing{};

    bool operator==(const PlayerFrame&) const = default;
};

/// By each player's index at their own machine.
using InputFrame = std::map<int, PlayerFrame>;

/// All that is typed in one tick, by all of a machine's players, takes at most this many bytes.
inline constexpr std::size_t most_typed_bytes = 600;

/// Returns whether a key edits text, and so may be sent while a text input has the focus.
bool is_editing_key(Key key);
/// Returns the frame that follows one if nothing changes.
InputFrame held_part_of(InputFrame frame);

/// Writes frames one after another, each as its changes from the one before.
class FrameEncoder {
public:
    void add(const InputFrame& frame, WireWriter& out);

private:
    InputFrame last_;
    int player_ = 0;
};

class FrameDecoder {
public:
    InputFrame next(WireReader& in);

private:
    void apply(int kind, int argument, WireReader& in);
    void apply_other(int what, WireReader& in);

    InputFrame last_;
    int player_ = 0;
    Vec2i last_axis_;
    std::size_t typed_bytes_ = 0;
};

}  // namespace parlor::net
