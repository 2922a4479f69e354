#include "gfx/draw_list.hpp"

#include <algorithm>
#include <tuple>

namespace parlor::detail {

void DrawList::reset(Size new_size, Pixel new_background) {
    size = new_size;
    background = new_background;
    commands.clear();
    runs.assign(1, Run{});
    textures.clear();
    shadings.clear();
    polygons.clear();
    edges.clear();
    ellipses.clear();
}

void DrawList::end_run() { runs.back().end = static_cast<std::uint32_t>(commands.size()); }

void DrawList::start_run(std::int64_t layer) {
    end_run();
    if (runs.back().begin == runs.back().end) runs.pop_back();
    if (!runs.empty() && runs.back().layer == layer) return;
    const auto next = static_cast<std::uint32_t>(commands.size());
    runs.push_back({layer, next, next});
}

void DrawList::cut_out(Box area) {
    if (std::ranges::all_of(commands, [&](const Command& c) { return c.box.narrowed(area).empty(); })) return;
    end_run();
    uncut_.assign(commands.begin(), commands.end());
    commands.clear();
    for (Run& run : runs) {
        const auto old_commands = std::span(uncut_).subspan(run.begin, run.end - run.begin);
        run.begin = static_cast<std::uint32_t>(commands.size());
        for (Command command : old_commands) {
            for (const Box piece : command.box.without(area)) {
                command.box = piece;
                if (!piece.empty()) commands.push_back(command);
            }
        }
        run.end = static_cast<std::uint32_t>(commands.size());
    }
}

void DrawList::finish() {
    end_run();
    // Only empty runs can tie, so this needs no stable sort, which would allocate.
    std::ranges::sort(runs, {}, [](const Run& run) { return std::tie(run.layer, run.begin); });
}

}  // namespace parlor::detail
