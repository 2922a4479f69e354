#include "gfx/depth_sorter.hpp"

#include <algorithm>
#include <tuple>

namespace parlor::detail {
namespace {

auto key_of(const Slope& slope) { return std::tuple(slope.per_x, slope.per_y, slope.base); }

}  // namespace

void DepthSorter::sort(DrawList& list, std::size_t first_run, std::int64_t layer, int shape_of) {
    list.end_run();
    runs_.clear();
    for (Run& run : std::span(list.runs).subspan(first_run)) {
        if (run.shape_of != shape_of) continue;
        runs_.push_back(run);
        run.end = run.begin;
    }
    std::ranges::sort(runs_, {}, [](const Run& run) { return std::tie(run.layer, run.begin); });
    gather(list);
    join_sheets(list);
    const auto order = [](const Entry& entry) { return std::tuple(entry.turn, -entry.distance, entry.place); };
    if (!std::ranges::is_sorted(entries_, {}, order)) std::ranges::sort(entries_, {}, order);

    const auto next = static_cast<std::uint32_t>(list.commands.size());
    list.runs.push_back({layer, next, next, shape_of});
    for (const Entry& entry : entries_) list.repeat(entry.command);
}

void DepthSorter::gather(const DrawList& list) {
    entries_.clear();
    sheets_.clear();
    Turn flat_turn = Turn::backdrop;
    for (const Run& run : runs_) {
        for (std::uint32_t index = run.begin; index < run.end; ++index) {
            const Command& command = list.commands[index];
            const auto place = static_cast<std::uint32_t>(entries_.size());
            const Facet* facet = command.paint == Paint::facet ? &list.facets[command.paint_index] : nullptr;
            const bool has_depth = facet != nullptr && facet->mode.tests_depth;
            entries_.push_back({has_depth ? Turn::solid : flat_turn, 0, place, index});
            if (!has_depth) continue;
            flat_turn = Turn::overlay;
            if (!facet->mode.writes_depth) sheets_.push_back({facet->nearness, place, facet->distance});
        }
    }
}

void DepthSorter::join_sheets(const DrawList& list) {
    if (sheets_.empty()) return;
    std::ranges::sort(sheets_, {},
                      [](const Sheet& sheet) { return std::pair(key_of(sheet.nearness), sheet.first_place); });
    auto last = sheets_.begin();
    for (const Sheet& sheet : sheets_) {
        if (sheet.nearness != last->nearness) *++last = sheet;
        last->distance = std::max(last->distance, sheet.distance);
    }
    sheets_.erase(last + 1, sheets_.end());

    for (Entry& entry : entries_) {
        if (entry.turn != Turn::solid) continue;
        const Slope& nearness = list.facets[list.commands[entry.command].paint_index].nearness;
        const auto sheet = std::ranges::lower_bound(sheets_, key_of(nearness), {},
                                                    [](const Sheet& each) { return key_of(each.nearness); });
        if (sheet == sheets_.end() || sheet->nearness != nearness || entry.place < sheet->first_place) continue;
        entry.turn = Turn::translucent;
        entry.distance = sheet->distance;
    }
}

}  // namespace parlor::detail
