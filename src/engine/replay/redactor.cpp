#include "engine/replay/redactor.hpp"

#include <algorithm>
#include <utility>

#include "core/ownership/sides.hpp"

namespace parlor::replay {
namespace {

constexpr std::size_t most_withheld_keys = 256;

}  // namespace

std::span<const Event> Redactor::redact(std::span<const Event> events, FunctionRef<bool(Key)> is_used) {
    forget_released_keys();
    ++state.tick;
    state.texts.clear();
    if (state.composition) state.texts.push_back(*state.composition);
    const bool is_secret = std::exchange(masks_next_text_, false);

    recorded_.clear();
    for (const Event& event : events) {
        if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && is_typing_key(key->key)) {
            add_key(*key, is_used);
        } else if (carries_text(event)) {
            add_text(event, is_secret);
        } else {
            recorded_.push_back(event);
        }
    }
    return recorded_;
}

void Redactor::forget_released_keys() {
    std::bitset<256> held;
    for (const WithheldKey& key : state.keys) held[static_cast<std::size_t>(key.event.key)] = key.event.down;
    std::erase_if(state.keys, [&](const WithheldKey& key) { return !held[static_cast<std::size_t>(key.event.key)]; });
    // Only a program, which presses a key again in the very tick of its release, can get this far.
    if (state.keys.size() > most_withheld_keys)
        on_keys_read([oldest = state.keys.front().event.key](Key key) { return key == oldest; });
}

void Redactor::add_key(const KeyEvent& event, FunctionRef<bool(Key)> is_used) {
    const auto bit = static_cast<std::size_t>(event.key);
    const auto earlier = std::ranges::find(state.keys, event.key, [](const WithheldKey& key) { return key.event.key; });
    if (earlier == state.keys.end() && (state.shown_keys[bit] || is_used(event.key))) {
        state.shown_keys[bit] = event.down;
        recorded_.emplace_back(event);
        return;
    }
    // There are more stand-ins than keys that type, so one is always free.
    int code = last_stand_in_key;
    while (code > first_stand_in_key &&
           std::ranges::count(state.keys, static_cast<Key>(code), &WithheldKey::stand_in) > 0)
        --code;
    const Key stand_in = earlier != state.keys.end() ? earlier->stand_in : static_cast<Key>(code);
    state.keys.push_back({state.tick, recorded_.size(), event, stand_in});
    recorded_.emplace_back(KeyEvent{stand_in, event.down});
}

void Redactor::add_text(const Event& event, bool is_secret) {
    WithheldText text{state.tick, recorded_.size(), event};
    const auto mask = [](auto& each) {
        if constexpr (requires { each.text; }) each.text = stand_in_for(each.text);
    };
    if (is_secret) std::visit(mask, text.event);

    const auto* composition = std::get_if<CompositionEvent>(&event);
    if (composition != nullptr && !composition->text.empty()) {
        state.composition = text;
    } else if (!std::holds_alternative<RemoteTextEvent>(event)) {
        state.composition.reset();
        const bool ends_shown_composition = std::exchange(state.shows_composition, false);
        if (ends_shown_composition || composition != nullptr) return recorded_.push_back(std::move(text.event));
    }
    state.texts.push_back(std::move(text));
}

void Redactor::on_text_read() {
    const detail::DeviceScope device_side;
    for (const WithheldText& text : state.texts) reveal(text.tick, text.index, text.event);
    state.texts.clear();
    if (std::exchange(state.composition, std::nullopt)) state.shows_composition = true;
}

void Redactor::on_keys_read(FunctionRef<bool(Key)> is_read) {
    if (state.keys.empty()) return;
    const detail::DeviceScope device_side;
    std::erase_if(state.keys, [&](const WithheldKey& key) {
        if (!is_read(key.event.key)) return false;
        reveal(key.tick, key.index, key.event);
        state.shown_keys[static_cast<std::size_t>(key.event.key)] = key.event.down;
        return true;
    });
}

void Redactor::reveal(std::int64_t tick, std::size_t index, const Event& event) {
    if (writer_) writer_->add(Reveal{static_cast<std::uint64_t>(state.tick - tick), index, event});
}

}  // namespace parlor::replay
