#pragma once

#include <span>

#include "ui/node.hpp"

namespace parlor::detail {

/// Returns the stop of a grid that a direction leads to, or null at the grid's edge. The stops are those inside the
/// grid, in the tree's order, and `from` is one of them.
UiNode* grid_step(const UiNode& grid, std::span<UiNode* const> stops, const UiNode& from, Vec2 direction);

}  // namespace parlor::detail
