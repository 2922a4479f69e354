#pragma once

#include <string_view>

#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// Splits text into what is shown as it is, and the names of its arguments. A brace round anything but a name is text.
void split_template(std::string_view text, FunctionRef<void(std::string_view)> on_text,
                    FunctionRef<void(std::string_view)> on_name);

}  // namespace parlor::detail
