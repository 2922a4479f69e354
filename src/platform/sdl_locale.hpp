#pragma once

#include <vector>

#include "parlor/input/event.hpp"

namespace parlor {

/// English, if the system names none.
LanguageEvent system_language();
/// Appends a label for each key that prints a character.
void append_key_labels(std::vector<Event>& queue);

}  // namespace parlor
