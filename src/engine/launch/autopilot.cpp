#include "engine/launch/autopilot.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "engine/loop/outputs.hpp"

namespace parlor {
namespace {

void check_step(const Script::Step& step, const Input& input) {
    if (const auto* capture = std::get_if<Script::Capture>(&step.what)) return check_writable(capture->file);
    // Asking for a name throws if it is unknown.
    const auto& event = std::get<Event>(step.what);
    if (const auto* action = std::get_if<ActionEvent>(&event)) input.down(action->action);
    if (const auto* axis = std::get_if<AxisEvent>(&event)) input.axis(axis->axis);
}

}  // namespace

Autopilot::Autopilot(const Launch& launch) {
    if (!launch.script.empty()) script_ = Script::load(launch.script);
    if (launch.monkey) monkey.emplace(*launch.config.seed);
}

void Autopilot::check(const Input& input) const {
    if (!script_) return;
    for (const Script::Step& step : script_->steps) {
        try {
            check_step(step, input);
        } catch (const Error& error) {
            fail("{}:{}: {}", script_->name, step.line, error.what());
        }
    }
}

void Autopilot::feed(std::int64_t tick, const Input& input, Size canvas, std::vector<Event>& queue) {
    for (const Script::Step& step : steps_at(tick)) {
        if (const auto* event = std::get_if<Event>(&step.what)) queue.push_back(*event);
    }
    if (monkey) monkey->play(input, canvas, queue);
}

std::span<const Script::Step> Autopilot::steps_at(std::int64_t tick) const {
    if (!script_) return {};
    const auto steps = std::span(script_->steps);
    const auto first = std::ranges::lower_bound(steps, tick, {}, &Script::Step::tick);
    return {first, std::ranges::upper_bound(steps, tick, {}, &Script::Step::tick)};
}

std::optional<std::int64_t> Autopilot::length() const {
    if (!script_) return std::nullopt;
    return script_->steps.empty() ? 0 : script_->steps.back().tick + 1;
}

}  // namespace parlor
