#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/input/control.hpp"

namespace parlor {

/// What is printed on each key. Shift, Caps Lock and the like do not change it, and a copy keeps what it had.
class KeyboardLayout {
public:
    /// Such as "Z" for `Key::w` in France; failing that, the key's name.
    std::string_view label(Key key) const;
    /// All the keys with that label, in any letter case, and the keypad's key for that symbol if it has one.
    std::vector<Key> keys_for(std::string_view symbol) const;

    /// An empty label restores the key's name.
    void set_label(Key key, std::string_view label);

private:
    std::vector<std::string> labels_;  ///< By key, as far as any has one.
};

}  // namespace parlor
