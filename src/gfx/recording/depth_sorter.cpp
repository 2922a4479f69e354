#include "gfx/recording/depth_sorter.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace parlor::detail {
namespace {

/// Planes whose nearness differs by less than this share are taken for one.
constexpr float plane_tolerance = 2e-5f;
/// Bound the work for each facet in scenes that have thousands of planes.
constexpr std::ptrdiff_t most_walls_tried = 16;
constexpr std::ptrdiff_t most_floors_tried = 32;

auto key_of(const Slope& slope) { return std::tuple(slope.per_x, slope.per_y, slope.base); }

/// How far a plane is above or below the eye. Nothing unless it is level.
std::optional<double> drop_of(const Slope& slope, const Perspective& perspective) {
    const Point3 weights{slope.per_x, slope.per_y, slope.base - (double{slope.per_x} + slope.per_y) / 2};
    const Matrix3& axes = perspective.to_screen;
    const double rise = std::abs(dot(weights, axes.z_axis));
    const double lean = std::abs(dot(weights, axes.x_axis)) + std::abs(dot(weights, axes.y_axis));
    return lean < rise * 1e-4 ? std::optional(perspective.near_depth / rise) : std::nullopt;
}

float reach_of(const Slope& slope, Size size) {
    return std::abs(slope.per_x) * static_cast<float>(size.w) + std::abs(slope.per_y) * static_cast<float>(size.h) +
           std::abs(slope.base);
}

bool is_behind(const Slope& far_one, const Slope& near_one, Box area) {
    const auto holds = [&](int x, int y) { return far_one.at(x, y) <= near_one.at(x, y); };
    return !area.empty() && holds(area.left, area.top) && holds(area.right - 1, area.top) &&
           holds(area.left, area.bottom - 1) && holds(area.right - 1, area.bottom - 1);
}

}  // namespace

void DepthSorter::sort(DrawList& list, const Perspective& perspective, std::size_t first_run, std::int64_t layer,
                       int shape_of) {
    list.end_run();
    runs_.clear();
    for (Run& run : std::span(list.runs).subspan(first_run)) {
        if (run.shape_of != shape_of) continue;
        runs_.push_back(run);
        run.end = run.begin;
    }
    std::ranges::sort(runs_, {}, [](const Run& run) { return std::tie(run.layer, run.begin); });
    gather(list, layer);
    join_planes(list, perspective);
    find_sheets(list);
    assign_tiers(perspective);
    for (Entry& entry : entries_) {
        if (const Sheet* sheet = sheet_of(list, entry))
            entry = {Turn::translucent, sheet->tier, sheet->distance, entry.place, entry.command};
    }
    const auto order = [](const Entry& entry) {
        return std::tuple(entry.turn, ~entry.tier, -entry.distance, entry.place);
    };
    if (!std::ranges::is_sorted(entries_, {}, order)) std::ranges::sort(entries_, {}, order);

    const auto next = static_cast<std::uint32_t>(list.commands.size());
    list.runs.push_back({layer, next, next, shape_of});
    for (const Entry& entry : entries_) list.repeat(entry.command);
}

void DepthSorter::gather(const DrawList& list, std::int64_t layer) {
    entries_.clear();
    for (const Run& run : runs_) {
        for (std::uint32_t index = run.begin; index < run.end; ++index) {
            const Command& command = list.commands[index];
            Turn turn = run.layer < layer ? Turn::backdrop : Turn::overlay;
            if (command.paint == Paint::facet)
                turn = list.facets[command.paint_index].mode.tests_depth ? Turn::solid : Turn::sky;
            entries_.push_back({turn, 0, 0, static_cast<std::uint32_t>(entries_.size()), index});
        }
    }
}

void DepthSorter::join_planes(DrawList& list, const Perspective& perspective) {
    const auto facet_of = [&](const Entry& entry) -> Facet& {
        return list.facets[list.commands[entry.command].paint_index];
    };
    walls_.clear();
    Slope last{};
    for (const Entry& entry : entries_) {
        if (entry.turn != Turn::solid) continue;
        const Facet& facet = facet_of(entry);
        if (!facet.is_on_card || facet.nearness == last) continue;
        last = facet.nearness;
        if ((last.per_x != 0 || last.per_y != 0) && !drop_of(last, perspective)) walls_.push_back(last);
    }
    if (walls_.empty()) return;
    std::ranges::sort(walls_, {}, [](const Slope& wall) { return std::tuple(wall.base, wall.per_x, wall.per_y); });

    for (const Entry& entry : entries_) {
        if (entry.turn != Turn::solid) continue;
        Slope& own = facet_of(entry).nearness;
        const float slack = reach_of(own, list.size) * plane_tolerance;
        const auto first = std::ranges::lower_bound(walls_, own.base - slack, {}, &Slope::base);
        const auto end = first + std::min(walls_.end() - first, most_walls_tried);
        const auto wall = std::find_if(first, end, [&](const Slope& each) {
            return reach_of({each.per_x - own.per_x, each.per_y - own.per_y, each.base - own.base}, list.size) <= slack;
        });
        if (wall != end) own = *wall;
    }
}

void DepthSorter::find_sheets(const DrawList& list) {
    sheets_.clear();
    for (const Entry& entry : entries_) {
        if (entry.turn != Turn::solid) continue;
        const Facet& facet = list.facets[list.commands[entry.command].paint_index];
        if (!facet.mode.writes_depth) sheets_.push_back({facet.nearness, entry.place});
    }
    std::ranges::sort(sheets_, {},
                      [](const Sheet& sheet) { return std::pair(key_of(sheet.nearness), sheet.first_place); });
    sheets_.erase(std::ranges::unique(sheets_, {}, &Sheet::nearness).begin(), sheets_.end());

    for (const Entry& entry : entries_) {
        Sheet* sheet = sheet_of(list, entry);
        if (sheet == nullptr) continue;
        const Command& command = list.commands[entry.command];
        sheet->distance = std::max(sheet->distance, list.facets[command.paint_index].distance);
        sheet->box = sheet->box.empty() ? command.box : sheet->box.joined(command.box);
    }
}

DepthSorter::Sheet* DepthSorter::sheet_of(const DrawList& list, const Entry& entry) {
    if (sheets_.empty() || entry.turn != Turn::solid) return nullptr;
    const Slope& nearness = list.facets[list.commands[entry.command].paint_index].nearness;
    const auto sheet = std::ranges::lower_bound(sheets_, key_of(nearness), {},
                                                [](const Sheet& each) { return key_of(each.nearness); });
    const bool is_in = sheet != sheets_.end() && sheet->nearness == nearness && entry.place >= sheet->first_place;
    return is_in ? &*sheet : nullptr;
}

void DepthSorter::assign_tiers(const Perspective& perspective) {
    floors_.clear();
    for (Sheet& sheet : sheets_) {
        if (const std::optional<double> drop = drop_of(sheet.nearness, perspective)) floors_.push_back({*drop, &sheet});
    }
    std::ranges::sort(floors_, std::greater(), [](const Floor& floor) { return std::pair(floor.drop, floor.sheet); });
    // The floors take the odd tiers, and what is seen through one takes the tier above it.
    const auto tier_of = [&](std::ptrdiff_t floor) {
        return static_cast<std::uint32_t>(2 * (std::ssize(floors_) - floor) - 1);
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(floors_); ++i) floors_[i].sheet->tier = tier_of(i);
    for (Sheet& sheet : sheets_) {
        for (std::ptrdiff_t i = 0; sheet.tier == 0 && i < std::min(std::ssize(floors_), most_floors_tried); ++i) {
            const Sheet& floor = *floors_[i].sheet;
            if (is_behind(sheet.nearness, floor.nearness, sheet.box.narrowed(floor.box))) sheet.tier = tier_of(i) + 1;
        }
    }
}

}  // namespace parlor::detail
