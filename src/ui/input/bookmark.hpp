#pragma once

#include <string>
#include <typeinfo>

namespace parlor::detail {

/// Names an immediate-mode widget, so that it can be found when it is declared anew.
struct Bookmark {
    const std::type_info* kind = nullptr;
    std::string key{};
    int twins_before = 0;    ///< Of that kind, with that key.
    int place = 0;           ///< Among all of that kind: for when its text has been translated.
    std::string language{};  ///< Of its text.
};

}  // namespace parlor::detail
