// The names that players know their keys and buttons by.
#pragma once

#include <string>
#include <string_view>

#include "parlor/input/control.hpp"

namespace parlor {

/// The English name of a control, where nothing more is known of its device: "Left shift", "Keypad 1" or "D-pad up".
std::string english_name(const Control& control);
/// An English name in the language of a tag such as "fr-CA". It stays English unless there is a built-in translation.
std::string translated_name(std::string_view english, std::string_view language);

}  // namespace parlor
