#pragma once

#include <stdexcept>

namespace parlor {

/// Thrown for bad data and for misuse. The message names the file, the place in it, the value and the fix.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace parlor
