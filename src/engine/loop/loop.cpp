#include "engine/loop/loop.hpp"

#include <algorithm>

namespace parlor {
namespace {

/// A signal does not end the host's wait, so this is how long Ctrl+C can take.
constexpr double longest_wait = 0.25;

}  // namespace

Loop::Loop(Runtime& runtime) : runtime_(runtime), host_(runtime.host()), pacer_(runtime.launch().config.tick_rate) {}

void Loop::frame() {
    runtime_.poll();
    if (runtime_.quit_is_queued()) return runtime_.step();

    const DisplayStatus display = runtime_.display();
    const bool minimised = !display.visible && !runtime_.unattended();
    runtime_.set_audible(!minimised);
    if (minimised || (resting() && !display.stale)) {
        host_.wait(longest_wait);
        slept_ = true;
        return;
    }

    for (int due = ticks_due(display); due > 0 && runtime_.running() && !resting(); --due) runtime_.step();
    if (!runtime_.running()) return;
    // An idle game's frame may stay up for long, so it shows the latest tick.
    if (display.visible) runtime_.draw(runtime_.launch().config.idle ? 1 : pacer_.alpha());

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
