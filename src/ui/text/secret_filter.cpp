#include "ui/text/secret_filter.hpp"

#include <algorithm>
#include <utility>

#include "ui/text/secret_keyboard.hpp"

namespace parlor::detail {
namespace {

std::size_t bit_of(Key key) { return static_cast<std::size_t>(key); }

/// Shift, AltGr and Caps Lock would show which characters are capitals or symbols.
bool is_modifier(Key key) { return key == Key::caps_lock || (key >= Key::left_ctrl && key <= Key::right_super); }

bool is_typing(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    return carries_text(event) || (key != nullptr && key->down && (is_typing_key(key->key) || is_modifier(key->key)));
}

bool is_enter(const Event& event) {
    return event == Event(KeyEvent{Key::enter}) || event == Event(KeyEvent{Key::keypad_enter});
}

/// The first typing that follows something which may move the focus. Where it goes is known only in the next tick.
std::vector<Event>::iterator first_uncertain(std::vector<Event>& events) {
    bool may_have_moved = false;
    bool has_typing_key = false;
    return std::ranges::find_if(events, [&](const Event& event) {
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key != nullptr && !key->down) return false;
        // A key that types may navigate too, but the text that follows it is then dropped.
        if (is_typing(event) && (may_have_moved || (key != nullptr && has_typing_key))) return true;
        has_typing_key = has_typing_key || (key != nullptr && is_typing_key(key->key));
        may_have_moved = may_have_moved || key == nullptr || !is_typing(event);
        return false;
    });
}

}  // namespace

SecretFilter::SecretFilter(UiState& ui, const Input& input) : ui_(ui), input_(InputState::of(input)) {}
SecretFilter::~SecretFilter() = default;

bool SecretFilter::filter(std::vector<Event>& events, std::vector<Event>& later, bool has_keyboard, float dt) {
    const bool may_be_secret = std::ranges::any_of(events, is_typing) && shows_secret();
    auto cut = may_be_secret ? first_uncertain(events) : events.end();
    // In a login of two steps, it is Enter that brings up the secret input.
    if (ui_.router.focus_of(0).node != nullptr)
        cut = std::find_if(std::find_if(events.begin(), cut, is_enter), cut, is_typing);
    later.insert(later.begin(), std::make_move_iterator(cut), std::make_move_iterator(events.end()));
    events.erase(cut, events.end());
    run_screen_keyboards(events, dt);

    bool has_secret_text = false;
    passed_.clear();
    for (Event& event : events) {
        const bool is_secret = may_be_secret && has_keyboard && types_secret(input_.player_of(event).value_or(0));
        if (const auto* key = std::get_if<KeyEvent>(&event)) {
            filter_key(*key, is_secret);
            continue;
        }
        // Without the composition, an input method's text still arrives when it is finished.
        if (is_secret && std::holds_alternative<CompositionEvent>(event)) continue;
        if (std::holds_alternative<MouseButtonEvent>(event)) pass_modifiers();
        if (event == Event(FocusEvent{false})) held_.reset();
        has_secret_text = has_secret_text || (is_secret && carries_text(event));
        passed_.push_back(std::move(event));
    }
    events.swap(passed_);
    return has_secret_text;
}

void SecretFilter::filter_key(const KeyEvent& event, bool is_secret) {
    const auto is_held = [this](Key left, Key right) { return held_[bit_of(left)] || held_[bit_of(right)]; };
    const std::size_t bit = bit_of(event.key);
    // Windows reports AltGr as Ctrl and Alt.
    const bool is_shortcut = (is_held(Key::left_ctrl, Key::right_ctrl) || is_held(Key::left_super, Key::right_super)) &&
                             !is_held(Key::left_alt, Key::right_alt);
    const bool types = is_typing_key(event.key) && !is_shortcut;
    const bool is_withheld = event.down ? is_secret && (types || is_modifier(event.key)) : withheld_[bit];
    held_[bit] = event.down;
    withheld_[bit] = event.down && is_withheld;
    if (last_passed_ == event.key) last_passed_.reset();

    if (!is_withheld) {
        if (event.down) pass_modifiers();
        if (event.down && types) last_passed_ = event.key;
        passed_.emplace_back(event);
    } else if (event.down && last_passed_) {
        // The UI drops all text while the key that navigated here is held, until it sees another key.
        withheld_.set(bit_of(*last_passed_));
        passed_.emplace_back(KeyEvent{*std::exchange(last_passed_, std::nullopt), false});
    }
}

void SecretFilter::pass_modifiers() {
    for (std::size_t bit = bit_of(Key::left_ctrl); bit <= bit_of(Key::right_super); ++bit) {
        if (withheld_[bit] && held_[bit]) passed_.emplace_back(KeyEvent{static_cast<Key>(bit)});
        withheld_.reset(bit);
    }
}

bool SecretFilter::shows_secret() const {
    bool is_found = false;
    ui_.root().traverse([&](const UiNode& node) {
        is_found = is_found || (node.shows() && TextField::of_secret(node.widget) != nullptr);
        return node.shows() && !is_found;
    });
    return is_found;
}

bool SecretFilter::types_secret(int player) const {
    const Focus& focus = ui_.router.focus_of(player);
    const UiNode* target = focus.node;
    if (target == nullptr && !focus.has_roamed && ui_.options.mode != FocusMode::pointer)
        target = ui_.focus.first_stop(focus);
    return target != nullptr && TextField::of_secret(target->widget) != nullptr;
}

void SecretFilter::run_screen_keyboards(std::vector<Event>& events, float dt) {
    for (const Focus& focus : ui_.focus.all()) {
        TextField* field = focus.node != nullptr ? TextField::of_secret(focus.node->widget) : nullptr;
        if (field != nullptr && field->keyboard.is_open) {
            std::unique_ptr<SecretKeyboard>& keyboard = keyboards_[focus.player];
            if (!keyboard) keyboard = std::make_unique<SecretKeyboard>(ui_, input_);
            keyboard->run(*field, events, [&](int player) { return &ui_.router.focus_of(player) == &focus; }, dt);
        } else if (const auto closed = keyboards_.extract(focus.player)) {
            closed.mapped()->hand_back(events);
        }
    }
}

bool SecretFilter::is_busy() const {
    return std::ranges::any_of(keyboards_, [](const auto& entry) { return entry.second->is_busy(); });
}

}  // namespace parlor::detail
