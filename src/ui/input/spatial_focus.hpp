#pragma once

#include <span>

#include "ui/node.hpp"

namespace parlor::detail {

/// The index of the stop that a direction leads to, which is `from` if there is none. The stops are in the tree's
/// order. It is the nearest one that way, unless up and down must make a detour so that every stop can be reached.
std::size_t spatial_step(std::span<UiNode* const> stops, std::size_t from, Vec2 direction);

}  // namespace parlor::detail
