// Which input spells out what a player types, and how the recorder learns that a game has read it.
#pragma once

#include <string>
#include <string_view>

#include "parlor/core/function_ref.hpp"
#include "parlor/input/event.hpp"

namespace parlor {

/// A recording has a key from this range in place of one that the game never read. Keyboards have none of them.
inline constexpr int first_stand_in_key = 152;
inline constexpr int last_stand_in_key = 223;

/// Whether the key types a character on most keyboards.
bool makes_text(Key key);
/// Whether the key may type a character on any keyboard, or is a stand-in for such a key.
bool is_typing_key(Key key);
/// Whether the event holds typed text, finished or still being composed.
bool carries_text(const Event& event);
/// Replaces each character with an asterisk. Control characters stay, so the result edits a text input in the same way.
std::string stand_in_for(std::string_view secret);

/// Is notified whenever typing is about to affect the game. Recordings hold only the typing that has done so.
class TypingObserver {
public:
    virtual ~TypingObserver() = default;

    /// The game reads this tick's text, or the current composition.
    virtual void on_text_read() = 0;
    /// The game reads the state of each key for which `is_read` is true.
    virtual void on_keys_read(FunctionRef<bool(Key)> is_read) = 0;
};

}  // namespace parlor
