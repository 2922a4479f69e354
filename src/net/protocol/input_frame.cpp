#include "net/protocol/input_frame.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/strings/json_text.hpp"
#include "core/strings/utf8.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/input/input.hpp"
#include "remote/limits.hpp"

namespace parlor::net {
namespace {

// A frame is one or more changes. Each starts with a byte that holds its kind, a small argument, and whether it is the
// frame's last. A larger argument follows that byte.
enum Kind : std::uint8_t {
    other,
    choose_player,
    toggle_action,
    press_again,
    set_axis,
    set_axis_again,
    move_axes,
    nudge_axes
};
/// The arguments of `other`.
enum Other : std::uint8_t {
    nothing,
    add_player,
    remove_player,
    set_devices,
    set_pointer,
    set_buttons,
    turn_wheel,
    type_text,
    type_key,
    phone_text
};
constexpr int last_bit = 0x80;
constexpr int large_argument = 0xf;
/// A small move of a stick takes four bits each way, which count from this.
constexpr int nudge_middle = 8;

constexpr int farthest_pointer = 1 << 20;

/// Collects one frame's changes, so that the last can be marked.
class Changes {
public:
    explicit Changes(WireWriter& out) : out_(out) {}

    WireWriter& add(Kind kind, int argument) {
        last_ = out_.bytes.size();
        out_.byte(kind << 4 | std::min(argument, large_argument));
        if (argument >= large_argument) out_.number(argument);
        return out_;
    }
    void finish() {
        if (!last_) add(other, nothing);
        out_.bytes[*last_] = static_cast<char>(out_.bytes[*last_] | last_bit);
    }

private:
    WireWriter& out_;
    std::optional<std::size_t> last_;
};

void write_point(WireWriter& out, Vec2i point) {
    out.integer(point.x);
    out.integer(point.y);
}

Vec2i read_point(WireReader& in, int most) {
    const int x = in.integer(most);
    return {x, in.integer(most)};
}

/// Games often bind several axes to one stick, so a change can move all the axes that stand where one does.
void move_alike(std::map<int, Vec2i>& axes, Vec2i from, Vec2i to) {
    for (auto& [axis, value] : axes) {
        if (value == from) value = to;
    }
}

void write_axes(const PlayerFrame& before, const PlayerFrame& now, Changes& changes) {
    std::map<int, Vec2i> axes = before.axes;
    std::map<int, Vec2i> wanted = now.axes;
    for (const auto& [axis, value] : axes) wanted.try_emplace(axis);
    std::optional<Vec2i> last_set;
    for (const auto& [axis, to] : wanted) {
        const Vec2i from = axes[axis];
        if (from == to) continue;
        const bool moves_alike = from != Vec2i{} && std::ranges::all_of(axes, [&](const auto& other_axis) {
                                     return other_axis.second != from || wanted.at(other_axis.first) == to;
                                 });
        moves_alike ? move_alike(axes, from, to) : void(axes[axis] = to);

        const Vec2i nudge = to - from + Vec2i{nudge_middle, nudge_middle};
        if (moves_alike && Recti{0, 0, 2 * nudge_middle, 2 * nudge_middle}.contains(nudge)) {
            changes.add(nudge_axes, axis).byte(nudge.x << 4 | nudge.y);
        } else if (!moves_alike && last_set == to) {
            changes.add(set_axis_again, axis);
        } else {
            WireWriter& out = changes.add(moves_alike ? move_axes : set_axis, axis);
            out.byte(to.x);
            out.byte(to.y);
            if (!moves_alike) last_set = to;
        }
    }
}

Vec2i read_axis(WireReader& in) {
    const auto part = [&] { return (in.byte() ^ 0x80) - 0x80; };
    return {part(), part()};
}

void check_held(const PlayerFrame& player, std::size_t most) {
    if (std::max({player.actions.size(), player.pressed_again.size(), player.axes.size()}) > most)
        fail("a player holds more than {} actions or axes", PlayerFrame::most_held);
}

void write_typing(const Event& event, Changes& changes) {
    if (const auto* text = std::get_if<TextEvent>(&event)) changes.add(other, type_text).text(text->text);
    if (const auto* key = std::get_if<KeyEvent>(&event))
        changes.add(other, type_key).number(static_cast<int>(key->key) << 1 | int{key->down});
    if (const auto* mail = std::get_if<RemoteTextEvent>(&event)) {
        WireWriter& out = changes.add(other, phone_text);
        out.byte(static_cast<int>(mail->kind));
        out.text(mail->text);
    }
}

void write_player(const PlayerFrame& before, const PlayerFrame& now, Changes& changes) {
    if (now.devices != before.devices) changes.add(other, set_devices).byte(now.devices);
    std::vector<int> toggled;
    std::ranges::set_symmetric_difference(before.actions, now.actions, std::back_inserter(toggled));
    for (const int action : toggled) changes.add(toggle_action, action);
    for (const int action : now.pressed_again) changes.add(press_again, action);
    write_axes(before, now, changes);
    if (now.pointer != before.pointer) write_point(changes.add(other, set_pointer), now.pointer - before.pointer);
    if (now.mouse_buttons != before.mouse_buttons) changes.add(other, set_buttons).byte(now.mouse_buttons);
    if (now.wheel != Vec2i{}) write_point(changes.add(other, turn_wheel), now.wheel);
    for (const Event& event : now.typing) write_typing(event, changes);
}

}  // namespace

bool is_editing_key(Key key) {
    constexpr std::array keys{Key::backspace, Key::del,   Key::left, Key::right,      Key::home,
                              Key::end,       Key::enter, Key::tab,  Key::left_shift, Key::right_shift};
    return std::ranges::count(keys, key) > 0;
}

InputFrame held_part_of(InputFrame frame) {
    for (auto& [index, player] : frame) {
        player.pressed_again.clear();
        player.wheel = {};
        player.typing.clear();
    }
    return frame;
}

void FrameEncoder::add(const InputFrame& frame, WireWriter& out) {
    Changes changes(out);
    const auto choose = [&](int index) {
        if (std::exchange(player_, index) != index) changes.add(choose_player, index);
    };
    for (const auto& [index, player] : last_) {
        if (frame.contains(index)) continue;
        choose(index);
        changes.add(other, remove_player);
    }
    for (const auto& [index, player] : frame) {
        const auto [before, is_new] = last_.try_emplace(index);
        if (!is_new && before->second == player) continue;
        choose(index);
        if (is_new && player == PlayerFrame{}) changes.add(other, add_player);
        write_player(before->second, player, changes);
    }
    changes.finish();
    last_ = held_part_of(frame);
}

InputFrame FrameDecoder::next(WireReader& in) {
    typed_bytes_ = 0;
    for (int start = 0; (start & last_bit) == 0;) {
        start = in.byte();
        const int argument = (start & large_argument) == large_argument ? in.small_number(PlayerFrame::most_names - 1)
                                                                        : start & large_argument;
        apply(start >> 4 & 7, argument, in);
        // A player may take hold of new things before letting go of the old ones.
        if (const auto player = last_.find(player_); player != last_.end())
            check_held(player->second, 2 * PlayerFrame::most_held);
    }
    for (const auto& [index, player] : last_) check_held(player, PlayerFrame::most_held);
    return std::exchange(last_, held_part_of(last_));
}

void FrameDecoder::apply(int kind, int argument, WireReader& in) {
    switch (kind) {
    case other: return apply_other(argument, in);
    case choose_player:
        if (argument >= Input::max_players) fail("there is no player {}", argument);
        player_ = argument;
        break;
    case toggle_action:
        if (last_[player_].actions.erase(argument) == 0) last_[player_].actions.insert(argument);
        break;
    case press_again: last_[player_].pressed_again.insert(argument); break;
    case set_axis: last_[player_].axes[argument] = last_axis_ = read_axis(in); break;
    case set_axis_again: last_[player_].axes[argument] = last_axis_; break;
    case move_axes:
    case nudge_axes: {
        std::map<int, Vec2i>& axes = last_[player_].axes;
        if (!axes.contains(argument)) fail("axis {} is at rest, and cannot move on", argument);
        const Vec2i from = axes.at(argument);
        const int nudge = kind == nudge_axes ? in.byte() : 0;
        const Vec2i to = kind == nudge_axes ? from + Vec2i{(nudge >> 4) - nudge_middle, (nudge & 0xf) - nudge_middle}
                                            : read_axis(in);
        if (!Recti{-0x80, -0x80, 0x100, 0x100}.contains(to)) fail("axis {} has gone past its end", argument);
        move_alike(axes, from, to);
        break;
    }
    default: fail("{} is no known kind of input", kind);
    }
    if (kind >= set_axis) std::erase_if(last_[player_].axes, [](const auto& axis) { return axis.second == Vec2i{}; });
}

void FrameDecoder::apply_other(int what, WireReader& in) {
    if (what == nothing) return;
    PlayerFrame& player = last_[player_];
    const auto typed = [&](std::string_view text) {
        typed_bytes_ += text.size() + 1;
        if (typed_bytes_ > most_typed_bytes || !is_utf8(text)) fail("a tick's typing is too long, or is not UTF-8");
        return std::string(text);
    };
    switch (what) {
    case add_player: break;
    case remove_player: last_.erase(player_); break;
    case set_devices: player.devices = in.small_number(7); break;
    case set_pointer:
        player.pointer += read_point(in, 2 * farthest_pointer);
        if (std::max(std::abs(player.pointer.x), std::abs(player.pointer.y)) > farthest_pointer)
            fail("the pointer is too far away");
        break;
    case set_buttons: player.mouse_buttons = in.small_number(0x7f); break;
    case turn_wheel: player.wheel = read_point(in, farthest_pointer); break;
    case type_text: player.typing.emplace_back(TextEvent{typed(in.text(most_typed_bytes))}); break;
    case type_key: {
        const int code = in.small_number(0x1ff);
        if (!is_editing_key(static_cast<Key>(code >> 1))) fail("key {} does not edit text", code >> 1);
        typed("");
        player.typing.emplace_back(KeyEvent{static_cast<Key>(code >> 1), (code & 1) != 0});
        break;
    }
    case phone_text: {
        const auto kind =
            static_cast<RemoteTextEvent::Kind>(in.small_number(static_cast<int>(RemoteTextEvent::Kind::custom)));
        std::string text = typed(in.text(most_typed_bytes));
        if (kind >= RemoteTextEvent::Kind::message && !(kind == RemoteTextEvent::Kind::custom && text.empty()))
            parse_json(text, remote::max_message_depth);
        player.typing.emplace_back(RemoteTextEvent{0, kind, std::move(text)});
        break;
    }
    default: fail("{} is no known kind of input", what);
    }
}

}  // namespace parlor::net
