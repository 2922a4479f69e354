#include "ui/input/grid_focus.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::detail {

UiNode* grid_step(const UiNode& grid, std::span<UiNode* const> stops, const UiNode& from, Vec2 direction) {
    const auto row_of = [&](const UiNode* node) {
        while (node->parent != &grid) node = node->parent;
        return node->grid_row;
    };
    // The stops from `from` on, in the order in which the direction meets them.
    std::vector<UiNode*> ahead(stops.begin(), stops.end());
    const float across = grid.theme().right_to_left ? -direction.x : direction.x;
    if (across + direction.y < 0) std::ranges::reverse(ahead);
    const auto stops_in = [&](std::optional<int> row) {
        std::vector<UiNode*> found = ahead;
        std::erase_if(found, [&](const UiNode* stop) { return row_of(stop) != row; });
        return found;
    };
    // Left and right cannot get past a slider, so up and down pass through every stop of its row.
    const auto is_blocked = [](const std::vector<UiNode*>& row) {
        return std::ranges::any_of(row, [](const UiNode* stop) { return stop->traits().takes_sideways; });
    };

    const std::vector<UiNode*> own_row = stops_in(row_of(&from));
    const auto next = std::ranges::find(own_row, &from) + 1;
    if (next != own_row.end() && (direction.y == 0 || is_blocked(own_row))) return *next;
    const auto beyond = std::ranges::find(ahead, own_row.back()) + 1;
    if (direction.y == 0 || beyond == ahead.end()) return nullptr;

    const std::vector<UiNode*> row = stops_in(row_of(*beyond));
    if (is_blocked(row)) return row.front();
    return *std::ranges::min_element(
        row, {}, [&](const UiNode* stop) { return std::abs(stop->bounds.center().x - from.bounds.center().x); });
}

}  // namespace parlor::detail
