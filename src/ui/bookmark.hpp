#pragma once

#include <string>
#include <typeinfo>

namespace parlor::detail {

/// Names a declared widget, so that it can be found when it is declared anew.
struct Bookmark {
    const std::type_info* kind = nullptr;
    std::string key{};
};

}  // namespace parlor::detail
