#pragma once

#include <vector>

#include "parlor/input/event.hpp"

namespace parlor {

/// From gettext's environment variables, or else from the system's settings. English, if neither names one.
LanguageEvent system_language();
/// Appends a label for each key that prints a character.
void append_key_labels(std::vector<Event>& queue);

}  // namespace parlor
