// How a query's terms meet the columns of an archetype.
#pragma once

#include <span>

#include "ecs/archetype.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/ecs/query.hpp"

namespace parlor::detail {

/// Runs a query's callback for that many rows, starting where the terms point.
using RowVisitor = FunctionRef<void(std::size_t rows)>;

/// Points the terms at a row of an archetype's columns, and says whether the archetype meets them.
bool bind_terms(std::span<Term> terms, Archetype& archetype, std::size_t row);
/// Visits rows from where the terms are bound. A callback takes plain data as an array, so rows in which any is pinned
/// are visited one at a time. In `draw`, a callback that changes plain data is undone, and this throws.
void visit_bound_rows(std::span<Term> terms, std::size_t rows, bool is_drawing, RowVisitor visit);

}  // namespace parlor::detail
