#include "core/fail.hpp"

namespace parlor {

constinit ThrowHook before_throwing = nullptr;

void throw_error(const std::string& message) {
    if (before_throwing != nullptr) before_throwing(message);
    throw Error(message);
}

}  // namespace parlor
