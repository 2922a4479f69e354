#pragma once

#include <cstdint>

#include "assets/formats/document.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// Visits each whole number in a field's text, with its offset there. Commas and line breaks stand between them.
/// Errors start with `owner`.
void each_csv_number(const Field& field, std::string_view owner,
                     FunctionRef<void(std::uint32_t number, std::size_t offset)> visit);

}  // namespace parlor::detail
