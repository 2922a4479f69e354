#include "gfx/recording/draw_list.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace parlor::detail {

SmoothEdge SmoothEdge::between(Vec2i from, Vec2i to) {
    const bool runs_right = to.x > from.x;
    const bool runs_up = to.y < from.y;
    const Vec2 left = Vec2(runs_right ? from : to) / subpixels;
    const Vec2 right = Vec2(runs_right ? to : from) / subpixels;
    const Vec2 way = right - left;
    const float slope = way.x == 0 ? 0 : way.y / way.x;
    const float steepness = std::max(std::abs(slope), least_steepness);
    const float half_area = (runs_right ? 0.5f : -0.5f) * pixel_area;
    constexpr float level_run = 1 << 24;
    return {.top = std::min(left.y, right.y),
            .bottom = std::max(left.y, right.y),
            .left = left.x,
            .right = right.x,
            .left_y = left.y,
            .slope = slope,
            .steepness = steepness,
            .run = way.y == 0 ? level_run : way.x / way.y,
            .half_area = half_area,
            .weight = 2 * half_area / steepness,
            .upper_x = runs_up ? to.x : from.x,
            .step = runs_up ? 1 : -1};
}

void DrawList::reset(Size new_size, std::optional<Pixel> new_background) {
    size = new_size;
    recolorings.clear();
    custom_blends.clear();
    shaders.clear();
    wipe(new_background);
}

void DrawList::release() {
    textures.clear();
    first_uses.clear();
    shader_calls.clear();
    shaders.clear();
}

void DrawList::wipe(std::optional<Pixel> new_background) {
    background = new_background.value_or(0);
    keeps_target = !new_background;
    commands.clear();
    runs.assign(1, Run{});
    textures.clear();
    first_uses.clear();
    shadings.clear();
    polygons.clear();
    edges.clear();
    smooth_edges.clear();
    ellipses.clear();
    hulls.clear();
    facets.clear();
    views.clear();
    effect_indices.clear();
    effects.clear();
    masks.clear();
    shader_calls.clear();
    uniforms.clear();
}

void DrawList::end_run() { runs.back().end = static_cast<std::uint32_t>(commands.size()); }

void DrawList::start_run(std::int64_t layer, int shape_of) {
    end_run();
    if (runs.back().begin == runs.back().end) runs.pop_back();
    if (!runs.empty() && runs.back().layer == layer && runs.back().shape_of == shape_of) return;
    const auto next = static_cast<std::uint32_t>(commands.size());
    runs.push_back({layer, next, next, shape_of});
}

void DrawList::repeat(std::uint32_t index) {
    const Command command = commands[index];
    if (command.blend == by_effect) {
        const std::uint32_t effect = effect_indices[index];
        effect_indices.resize(commands.size());
        effect_indices.push_back(effect);
    }
    commands.push_back(command);
}

std::uint32_t DrawList::add_texture(std::shared_ptr<const TextureData> texture) {
    textures.push_back(std::move(texture));
    // A command may get its texture just after it has been added.
    first_uses.push_back(static_cast<std::uint32_t>(std::max<std::size_t>(commands.size(), 1) - 1));
    return static_cast<std::uint32_t>(textures.size() - 1);
}

void DrawList::cut_out(Box area) {
    if (std::ranges::all_of(commands, [&](const Command& c) { return c.box.narrowed(area).empty(); })) return;
    end_run();
    forget_first_uses();
    uncut_.assign(commands.begin(), commands.end());
    uncut_effect_indices_.assign(effect_indices.begin(), effect_indices.end());
    commands.clear();
    effect_indices.clear();
    for (Run& run : runs) {
        const std::uint32_t old_begin = std::exchange(run.begin, static_cast<std::uint32_t>(commands.size()));
        for (std::uint32_t old = old_begin; old < run.end; ++old) {
            for (const Box piece : uncut_[old].box.without(area)) {
                if (piece.empty()) continue;
                commands.push_back(uncut_[old]).box = piece;
                if (old < uncut_effect_indices_.size()) effect_indices.push_back(uncut_effect_indices_[old]);
            }
        }
        run.end = static_cast<std::uint32_t>(commands.size());
    }
}

void DrawList::finish() {
    end_run();
    // Only empty runs can tie, so this needs no stable sort, which would allocate.
    std::ranges::sort(runs, {}, [](const Run& run) { return std::tie(run.shape_of, run.layer, run.begin); });
    if (masks.empty()) return;
    for (const Command& command : commands) {
        if (command.blend != by_effect) continue;
        if (const int mask = effect_of(command).mask; mask != no_entry)
            masks[mask].area = masks[mask].area.joined(command.box);
    }
}

std::span<const Run> DrawList::runs_of(int mask) const {
    const auto first = std::ranges::lower_bound(runs, mask, {}, &Run::shape_of);
    return {first, std::ranges::upper_bound(runs, mask, {}, &Run::shape_of)};
}

}  // namespace parlor::detail
