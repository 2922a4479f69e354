#include "engine/simulation/simulation.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "input/input_state.hpp"
#include "parlor/engine/config.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

/// Two numbers tell streams apart as well as their state does.
void add_random(ValueHasher& hasher, Random copy) {
    hasher.add(std::int64_t{copy.next()});
    hasher.add(std::int64_t{copy.next()});
}

}  // namespace

void SharedSimulation::set_time_scale(float scale) {
    constexpr float least = 0.01f;
    constexpr float most = 100;
    if (!(scale >= least && scale <= most)) {
        fail("ctx.set_time_scale({}): the scale must be from {} to {}; to pause, return early from update", scale,
             least, most);
    }
    time_scale = scale;
}

Simulation::Simulation(const Config& config, SharedSimulation& common, int window_number)
    : shared(common),
      window(window_number),
      dt(1 / static_cast<float>(config.tick_rate)),
      canvas(config.canvas),
      fullscreen(config.fullscreen),
      input(config.y_axis, config.tick_rate),
      random(*config.seed),
      camera(config.canvas, config.y_axis) {
    camera.set_pixel_snap(!config.smooth);
    input.protect_with(shared.guard);
    random.protect_with(shared.guard);
    camera.protect_with(shared.guard);
    InputState::of(input).language = [this]() -> std::string_view { return shared.language(); };
}

Simulation::~Simulation() = default;

void Simulation::apply_settings(std::span<const Event> events) {
    for (const Event& event : events) {
        if (const auto* change = std::get_if<FullscreenEvent>(&event)) fullscreen = change->fullscreen;
        if (const auto* change = std::get_if<LanguageEvent>(&event); change != nullptr && window == 0)
            shared.system_language = change->tag;
        if (const auto* change = std::get_if<CanvasEvent>(&event)) {
            canvas = {std::clamp(change->size.w, 1, max_canvas_side), std::clamp(change->size.h, 1, max_canvas_side)};
            camera.set_view_size(canvas);
        }
    }
}

void Simulation::take_input(std::span<const Event> events) {
    for (auto& [name, amount] : console.counts) amount = 0;
    ui ? ui->take_input(events, canvas, player_dt()) : input.advance(events);
}

void hash_recorded_sections(std::span<const Simulation* const> windows, ChecksumSections& sections) {
    sections.clear();
    for (const Simulation* each : windows) {
        if (each->window != 0) {
            sections.add("the other windows", 1, [&](ValueHasher& hasher) {
                hasher.add(std::int64_t{each->window}, each->tick);
                add_random(hasher, each->random);
            });
        }
        for (const std::weak_ptr<const ChecksumSource>& weak : each->checksum_sources) {
            if (const auto source = weak.lock()) source->add_sections(sections);
        }
    }
}

ChecksumSections checksum_of(std::span<const Simulation* const> windows) {
    const Simulation& first = *windows.front();
    ChecksumSections sections;
    hash_recorded_sections(windows, sections);
    sections.add("the tick", 1, [&](ValueHasher& hasher) { hasher.add(first.tick); });
    sections.add("the random state", 1, [&](ValueHasher& hasher) { add_random(hasher, first.random); });
    sections.add("the watched values", 1, [&](ValueHasher& hasher) { first.shared.watches.add_to(hasher); });
    return sections;
}

}  // namespace parlor::detail
