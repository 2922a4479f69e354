#include "engine/launch/monkey.hpp"

#include <array>

namespace parlor {
namespace {

/// Apart from the game's stream, so that the monkey leaves the game's numbers alone.
constexpr std::uint64_t stream = 0x6d6f6e6b6579;

// The chance of each in a tick.
constexpr float action_chance = 0.2f;
constexpr float axis_chance = 0.03f;
constexpr float key_chance = 0.03f;
constexpr float text_chance = 0.02f;
constexpr float pointer_chance = 0.1f;
constexpr float button_chance = 0.04f;
constexpr float wheel_chance = 0.01f;

constexpr int longest_hold = 45;
constexpr float pointer_margin = 8;  ///< The pointer also strays over the bars.
constexpr std::array texts{"a", "Z", "7", " ", "é", "€", "日", "🙂"};

}  // namespace

Monkey::Monkey(std::uint64_t seed) : random_(seed, stream) {}

template <typename Press>
void Monkey::hold(Press press, std::vector<Event>& queue) {
    queue.emplace_back(press);
    press.down = false;
    holds_.push_back({random_.chance(0.5f) ? 1 : random_.integer(2, longest_hold), std::move(press)});
}

void Monkey::play(const Input& input, Size canvas, std::vector<Event>& queue) {
    for (Hold& held : holds_) {
        if (--held.ticks_left == 0) queue.push_back(held.release);
    }
    std::erase_if(holds_, [](const Hold& held) { return held.ticks_left == 0; });

    if (random_.chance(action_chance)) hold(ActionEvent{random_.pick(input.action_names())}, queue);
    if (random_.chance(axis_chance)) {
        // Half of the time, the axis goes back to its actions.
        const Vec2 value = random_.chance(0.5f) ? random_.point_in_circle({}, 1) : Vec2{};
        queue.emplace_back(AxisEvent{random_.pick(input.axis_names()), value});
    }
    if (random_.chance(key_chance)) {
        hold(KeyEvent{static_cast<Key>(random_.integer(static_cast<int>(Key::a), static_cast<int>(Key::up)))}, queue);
    }
    if (random_.chance(text_chance)) queue.emplace_back(TextEvent{random_.pick(texts)});
    if (random_.chance(pointer_chance)) {
        queue.emplace_back(PointerEvent{random_.point_in(Rect::of(canvas).grown(pointer_margin))});
    }
    if (random_.chance(button_chance)) {
        hold(MouseButtonEvent{random_.chance(0.75f) ? MouseButton::left : MouseButton::right}, queue);
    }
    if (random_.chance(wheel_chance)) queue.emplace_back(WheelEvent{{0, random_.chance(0.5f) ? 1.0f : -1.0f}});
}

}  // namespace parlor
