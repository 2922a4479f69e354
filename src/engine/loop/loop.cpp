#include "engine/loop/loop.hpp"

#include <algorithm>

#include "engine/inspector/inspector.hpp"

namespace parlor {
namespace {

/// A signal does not end the host's wait, so this is how long Ctrl+C can take.
constexpr double longest_wait = 0.25;

}  // namespace

Loop::Loop(Runtime& runtime, Inspector* inspector)
    : runtime_(runtime), host_(runtime.host()), inspector_(inspector), pacer_(runtime.launch().config.tick_rate) {}

void Loop::poll() {
    std::vector<Event>& queue = runtime_.devices().queue;
    const auto old_size = std::ssize(queue);
    runtime_.poll();
    if (inspector_ == nullptr) return;
    const auto is_taken = [this](const Event& event) { return inspector_->take(event); };
    queue.erase(std::remove_if(queue.begin() + old_size, queue.end(), is_taken), queue.end());
}

bool Loop::obey_inspector() {
    using Wish = Inspector::Wish;
    Inspector& inspector = *inspector_;
    inspector.is_paused = inspector.is_paused && inspector.is_open;
    for (const Wish wish : std::exchange(inspector.wishes, {})) {
        inspector.is_paused = wish != Wish::pause_or_play || !inspector.is_paused;
        if (wish == Wish::step && runtime_.running()) runtime_.step();
        if (wish != Wish::step_back) continue;
        detail::Rollback* const rollback = runtime_.rollback();
        if (rollback == nullptr) {
            inspector.notice =
                "Stepping back needs snapshots: link parlor::rollback, and start the game from a factory.";
        } else {
            runtime_.call("restore", [&] {
                if (!rollback->undo_tick()) inspector.notice = "No earlier tick is remembered.";
            });
        }
    }
    // An edit takes effect in a tick, and a game may count on one before its first frame.
    const bool has_edits = !inspector.edits.empty();
    const detail::ConsoleState& console = runtime_.devices().console;
    const std::int64_t lines_before = console.lines_printed;
    for (Event& edit : std::exchange(inspector.edits, {})) runtime_.post(std::move(edit));
    if ((has_edits || (inspector.is_paused && runtime_.ticks() == 0)) && runtime_.running()) runtime_.step();
    if (has_edits && console.lines_printed > lines_before && console.lines.back().tone == ConsoleState::Tone::fault)
        inspector.notice = console.lines.back().text;
    return inspector.is_paused;
}

void Loop::frame() {
    poll();
    if (runtime_.quit_is_queued()) return runtime_.step();

    const bool is_inspected = inspector_ != nullptr && obey_inspector();
    const DisplayStatus display = runtime_.display();
    // The game first gets the tick that tells it of the focus, so that it can open its pause menu.
    const bool is_left_alone = runtime_.devices().shared.pauses_without_focus && !runtime_.unattended() &&
                               !display.has_focus && !runtime_.context().input().has_focus();
    const bool is_paused = is_inspected || is_left_alone;
    const bool minimised = !display.visible && !runtime_.unattended();
    runtime_.set_audible(!minimised && !is_paused);
    const bool needs_frame = display.stale || (inspector_ != nullptr && inspector_->needs_frames());
    if (minimised || ((resting() || is_left_alone) && !needs_frame)) {
        host_.wait(longest_wait);
        slept_ = true;
        return;
    }

    slept_ = slept_ || is_paused;
    for (int due = is_paused ? 0 : ticks_due(display); due > 0 && runtime_.running() && !resting(); --due)
        runtime_.step();
    if (!runtime_.running()) return;
    if (inspector_ != nullptr) inspector_->show(runtime_);
    // An idle game's frame may stay up for long, so it shows the latest tick.
    if (display.visible) runtime_.draw(runtime_.launch().config.idle || is_paused ? 1 : pacer_.alpha());

    const double period = pacer_.frame_period(display.refresh_rate);
    const double pause = limiter_.pause(host_.now(), period, display.vsync);
    if (pause > 0) host_.sleep(pause);
}

void Loop::headless_tick() {
    if (runtime_.is_listening()) {
        const double now = host_.now();
        const double period = runtime_.context().dt() / runtime_.context().time_scale();
        if (now - next_tick_time_ > period * TickPacer::max_ticks_per_frame) next_tick_time_ = now;
        if (next_tick_time_ > now) host_.sleep(next_tick_time_ - now);
        next_tick_time_ += period;
    }
    runtime_.step();
}

int Loop::ticks_due(const DisplayStatus& display) {
    const double now = host_.now();
    const std::optional<double> last = std::exchange(last_time_, now);
    const bool slept = std::exchange(slept_, false);
    const Context& context = runtime_.context();
    // Time spent asleep is not made up for.
    if (!last || (slept && (now - *last) * context.time_scale() >= context.dt())) {
        limiter_.restart(now);
        return 1;
    }
    return pacer_.advance(now - *last, display.refresh_rate, context.time_scale());
}

bool Loop::resting() const { return runtime_.launch().config.idle && !runtime_.unattended() && !runtime_.has_work(); }

}  // namespace parlor
