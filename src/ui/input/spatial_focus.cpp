#include "ui/input/spatial_focus.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace parlor::detail {
namespace {

/// Linking every stop to every other takes quadratic time. More than these get no detours.
constexpr std::size_t most_linked_stops = 512;
/// A miss to the side counts as so many times as far as the same distance ahead.
constexpr float sideways_cost = 3;

/// How far `to` is from `from` in a direction, with a tie-break; nothing if it does not lie that way.
std::optional<std::pair<float, float>> distance_toward(Rect from, Rect to, Vec2 direction) {
    const Vec2 side{std::abs(direction.y), std::abs(direction.x)};
    const Vec2 along{side.y, side.x};
    const Vec2 between = to.center() - from.center();
    const Vec2 reach = (from.size() + to.size()) / 2;
    const float ahead = dot(between, direction);
    // Both its edges must be further on, or the wide row above would count as being to the right.
    if (ahead <= std::abs(dot(from.size() - to.size(), along)) / 2) return std::nullopt;
    const float aside = std::abs(dot(between, side));
    const float miss = std::max(aside - dot(reach, side) + 1, 0.0f);
    return std::pair(std::max(ahead - dot(reach, along), 0.0f) + sideways_cost * miss, aside);
}

struct SpatialStop {
    Rect bounds;
    Rect visible_area;
    const UiNode* clipper;
};

std::size_t nearest_toward(std::span<const SpatialStop> stops, std::size_t from, Vec2 direction) {
    const UiNode* home = stops[from].clipper;
    std::size_t nearest = from;
    std::optional<std::tuple<bool, float, float>> best;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        // What is scrolled out of sight is reached only from inside its own list, where it comes first.
        const bool is_at_home = stops[index].clipper == home;
        const Rect area = is_at_home ? stops[index].bounds : stops[index].visible_area;
        const auto distance = distance_toward(stops[from].bounds, area, direction);
        if (index == from || area.empty() || !distance) continue;
        const std::tuple score(home != nullptr && !is_at_home, distance->first, distance->second);
        if (!best || score < *best) std::tie(best, nearest) = std::pair(score, index);
    }
    return nearest;
}

/// Where up, down, left and right lead from one stop.
using FocusLinks = std::array<std::size_t, 4>;
constexpr std::size_t link_up = 0;
constexpr std::size_t link_down = 1;

/// The first stop that cannot be reached from stop 0, or with `backward`, that cannot reach it. Gives 0 if there is
/// none.
std::size_t first_cut_off(std::span<const FocusLinks> links, bool backward) {
    std::vector<bool> is_joined(links.size());
    is_joined[0] = true;
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (std::size_t from = 0; from < links.size(); ++from) {
            for (const std::size_t to : links[from]) {
                if (is_joined[from] == is_joined[to] || is_joined[from] == backward) continue;
                is_joined[from] = is_joined[to] = has_grown = true;
            }
        }
    }
    const auto found = std::find(is_joined.begin(), is_joined.end(), false);
    return found != is_joined.end() ? static_cast<std::size_t>(found - is_joined.begin()) : 0;
}

/// Joins each stop that is cut off to the one before it. No such link is ever undone, so this ends, at worst with up
/// and down running through all the stops in order.
void add_detours(std::span<FocusLinks> links) {
    while (true) {
        const std::size_t unreached = first_cut_off(links, false);
        const std::size_t stop = unreached != 0 ? unreached : first_cut_off(links, true);
        if (stop == 0) return;
        if (unreached != 0) links[stop - 1][link_down] = stop;
        links[stop][link_up] = stop - 1;
    }
}

}  // namespace

std::size_t spatial_step(std::span<UiNode* const> stops, std::size_t from, Vec2 direction) {
    std::vector<SpatialStop> places;
    places.reserve(stops.size());
    for (const UiNode* node : stops) places.push_back({node->bounds, node->visible_area(), node->clipper()});
    if (direction.y == 0 || stops.size() > most_linked_stops) return nearest_toward(places, from, direction);

    std::vector<FocusLinks> links(stops.size());
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const auto toward = [&](Vec2 way) {
            return way.x != 0 && stops[index]->traits().takes_sideways ? index : nearest_toward(places, index, way);
        };
        links[index] = {toward({0, -1}), toward({0, 1}), toward({-1, 0}), toward({1, 0})};
    }
    add_detours(links);
    return links[from][direction.y < 0 ? link_up : link_down];
}

}  // namespace parlor::detail
