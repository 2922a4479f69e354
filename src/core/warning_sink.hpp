#pragma once

#include <string_view>

#include "parlor/core/function_ref.hpp"

namespace parlor {

/// While it lives, this thread's warnings go to `receiver`, without their prefix, and not to standard error.
class WarningSink {
public:
    explicit WarningSink(FunctionRef<void(std::string_view)> receiver);
    WarningSink(const WarningSink&) = delete;
    WarningSink& operator=(const WarningSink&) = delete;
    ~WarningSink();

private:
    FunctionRef<void(std::string_view)> receiver_;
    const FunctionRef<void(std::string_view)>* outer_;
};

}  // namespace parlor
