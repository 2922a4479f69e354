#pragma once

#include <bitset>
#include <map>
#include <memory>

#include "ui/state.hpp"

namespace parlor::detail {

class SecretKeyboard;

/// Takes out of a tick's events, before they are recorded, all that would spell out what goes into a secret text input.
/// The game gets the same events as the recording does, so a replay plays alike; only the text itself is left to mask.
class SecretFilter {
public:
    /// The UI and the input must outlive the filter.
    SecretFilter(UiState& ui, const Input& input);
    ~SecretFilter();

    /// Filters `events`, and moves to the front of `later` those that must wait for the next tick. `has_keyboard` is
    /// false while the console takes the keys. Returns whether the text that is left in `events` is secret.
    bool filter(std::vector<Event>& events, std::vector<Event>& later, bool has_keyboard, float dt);
    /// Whether a screen keyboard needs another tick, in idle mode.
    bool is_busy() const;

private:
    bool shows_secret() const;
    /// Whether what that player types now would go into a secret text input.
    bool types_secret(int player) const;
    void run_screen_keyboards(std::vector<Event>& events, float dt);
    void filter_key(const KeyEvent& event, bool is_secret);
    void pass_modifiers();

    UiState& ui_;
    const InputState& input_;
    std::vector<Event> passed_;
    std::bitset<256> held_;           ///< By key, as on the real keyboard.
    std::bitset<256> withheld_;       ///< The held keys whose presses have not been passed on.
    std::optional<Key> last_passed_;  ///< The typing key whose press was last passed on, while it is held.
    std::map<int, std::unique_ptr<SecretKeyboard>> keyboards_;  ///< By the player of the focus.
};

}  // namespace parlor::detail
