#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/input/control.hpp"

namespace parlor {

/// The label that is printed on each key. Shift, Caps Lock and the like do not affect it. A copy does not follow later
/// changes of layout.
class KeyboardLayout {
public:
    /// Returns what is printed on a key, such as "Z" for `Key::w` in France, or else the key's name.
    std::string_view label(Key key) const;
    /// Returns all the keys with that label, in any letter case, including the keypad's key for that symbol.
    std::vector<Key> keys_for(std::string_view symbol) const;

    /// Sets a key's label. An empty label restores the key's name.
    void set_label(Key key, std::string_view label);

private:
    std::vector<std::string> labels_;  ///< Indexed by key, up to the last key that has a label.
};

}  // namespace parlor
