#include "engine/replay/viewer.hpp"

#include <algorithm>
#include <cmath>

#include "engine/replay/replay.hpp"

namespace parlor::replay {
namespace {

constexpr float slowest = 1.0f / 8;
constexpr float fastest = 32;
constexpr int jump_seconds = 5;
/// A long seek stops this often to take input and show how far it has come. So does a pause.
constexpr double longest_absence = 0.25;
constexpr double bar_seconds = 3;

std::int64_t last_stop_of(const Launch& launch) {
    const Replay& replay = *launch.replay;
    // Under `parlor dev`, the code has changed since.
    const bool failed = !launch.dev && replay.ending && replay.ending->kind != Ending::Kind::finished;
    return std::clamp<std::int64_t>(replay.ticks - (failed ? 1 : 0), 0, launch.frames.value_or(replay.ticks));
}

}  // namespace

Viewer::Viewer(const Launch& launch, Host& host, bool can_rewind, Inspector* inspector)
    : launch_(launch),
      host_(host),
      inspector_(inspector),
      can_rewind_(can_rewind),
      last_stop_(last_stop_of(launch)),
      pacer_(launch.config.tick_rate),
      last_time_(host.now()),
      last_touched_(last_time_),
      canvas_(launch.config.canvas) {
    live_.add(FullscreenEvent{launch.config.fullscreen});
    const std::optional<std::int64_t> stop = launch.seek ? launch.seek : launch.dev_place.paused_at;
    is_paused_ = stop.has_value();
    is_resuming_ = launch.dev && !stop;
    if (stop) seek(*stop, 0);
    if (is_resuming_) target_ = last_stop_;
    if (launch.dev && launch.seek)
        notice_ =
            "The next tick failed, as the terminal says. Save a fix to play on. F7 runs that tick, F6 goes back, "
            "F8 takes over, F2 inspects, and F12 starts afresh.";
}

std::optional<std::int64_t> Viewer::paused_at(const Runtime& runtime) const {
    return is_paused_ ? std::optional(target_.value_or(runtime.ticks())) : std::nullopt;
}

void Viewer::take_input(std::int64_t tick) {
    events_.clear();
    host_.poll(events_);
    for (const Event& event : events_) {
        const bool is_typed =
            inspector_ != nullptr && inspector_->is_typing() && std::holds_alternative<KeyEvent>(event);
        if ((is_typed || !obey(event, tick)) && (inspector_ == nullptr || !inspector_->take(event))) live_.add(event);
    }
    if (inspector_ == nullptr) return;
    for (const Inspector::Wish wish : std::exchange(inspector_->wishes, {})) {
        using Wish = Inspector::Wish;
        obey_key(wish == Wish::step ? Key::f7 : (wish == Wish::step_back ? Key::f6 : Key::f5), tick);
    }
    // An edit makes another play of it.
    if (!inspector_->edits.empty()) wish_ = wish_.value_or(Next::take_over);
    inspector_->is_paused = is_paused_;
}

Viewer::Next Viewer::frame(Runtime& runtime) {
    take_input(runtime.ticks());
    if (wish_ == Next::end) return Next::end;
    if (target_ && !keyframes_.approach(runtime, *target_)) {
        keyframes_.clear();
        return Next::rewind;
    }
    if (wish_ == Next::take_over && !target_) {
        hand_over(runtime);
        return Next::take_over;
    }

    run_ticks(runtime);
    if (launch_.dev && !is_paused_ && runtime.ticks() == launch_.replay->ticks) {
        hand_over(runtime);
        return Next::take_over;
    }
    if (!runtime.running() && !is_paused_) return Next::end;
    show(runtime);
    return Next::frame;
}

bool Viewer::obey(const Event& event, std::int64_t tick) {
    if (std::holds_alternative<QuitEvent>(event)) wish_ = Next::end;
    if (const auto* moved = std::get_if<PointerEvent>(&event)) {
        pointer_ = {moved->position.x / canvas_.to_vec2().x, moved->position.y / canvas_.to_vec2().y};
        last_touched_ = host_.now();
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    const auto* button = std::get_if<MouseButtonEvent>(&event);
    const bool is_left = button != nullptr && button->button == MouseButton::left;
    const bool was_dragging = is_dragging_;
    if (is_left) is_dragging_ = button->down && bar_.contains(pointer_);
    if (event == Event(FocusEvent{false})) is_dragging_ = false;
    if ((is_dragging_ || was_dragging) && (is_left || std::holds_alternative<PointerEvent>(event))) {
        seek(std::llround(bar_.share_at(pointer_) * static_cast<double>(launch_.replay->ticks)), tick);
    } else if (key == nullptr || !key->down || !obey_key(key->key, tick)) {
        return false;
    }
    last_touched_ = host_.now();
    is_steered_ = true;
    return true;
}

bool Viewer::obey_key(Key key, std::int64_t tick) {
    const std::int64_t from = target_.value_or(tick);
    const int jump = jump_seconds * launch_.config.tick_rate;
    notice_.clear();
    if (key == Key::f7 && launch_.dev && from == last_stop_) {
        // The next tick is a live one, which only the inspector can run alone.
        wish_ = wish_.value_or(Next::take_over);
        steps_live_ = true;
        return true;
    }
    switch (key) {
    case Key::f1: is_bar_hidden_ = !is_bar_hidden_; break;
    case Key::f5: is_paused_ = !is_paused_; break;
    case Key::f6:
    case Key::f7:
        is_paused_ = true;
        seek(from + (key == Key::f6 ? -1 : 1), tick);
        break;
    case Key::f8: wish_ = wish_.value_or(Next::take_over); break;
    case Key::f9: speed_ = std::max(speed_ / 2, slowest); break;
    case Key::f10: speed_ = std::min(speed_ * 2, fastest); break;
    case Key::page_up: seek(from - jump, tick); break;
    case Key::page_down: seek(from + jump, tick); break;
    case Key::home: seek(0, tick); break;
    case Key::end: seek(last_stop_, tick); break;
    default: return false;
    }
    return true;
}

void Viewer::seek(std::int64_t target, std::int64_t tick) {
    target = std::clamp<std::int64_t>(target, 0, last_stop_);
    if (target < tick && !can_rewind_) {
        notice_ = "To go back, the game must give parlor::run a factory.";
        return;
    }
    target_ = target;
    is_resuming_ = false;
    // Otherwise the window would close as soon as it got there.
    if (target == last_stop_) is_paused_ = true;
}

void Viewer::run_ticks(Runtime& runtime) {
    const Context& context = runtime.context();
    const double now = host_.now();
    runtime.set_audible(!target_ && !is_paused_ && !is_dragging_ && speed_ == 1);
    if (target_) {
        while (runtime.ticks() < *target_ && host_.now() < now + longest_absence) step(runtime);
        if (runtime.ticks() == *target_) target_.reset();
        last_time_ = host_.now();
        return;
    }
    const double delta = now - std::exchange(last_time_, now);
    if (is_paused_ || is_dragging_) return;
    int due = pacer_.advance(delta, host_.display().refresh_rate, context.time_scale() * speed_);
    for (; due > 0 && runtime.running(); --due) step(runtime);
}

void Viewer::step(Runtime& runtime) {
    if (!is_resuming_) keyframes_.add(runtime);
    runtime.step();
}

void Viewer::show(Runtime& runtime) {
    const DisplayStatus display = host_.display();
    const bool is_still = is_paused_ || is_dragging_ || target_;
    if (!is_bar_hidden_ && (is_still || host_.now() < last_touched_ + bar_seconds)) {
        bar_.draw({.tick = runtime.ticks(),
                   .ticks = launch_.replay->ticks,
                   .tick_rate = launch_.config.tick_rate,
                   .speed = speed_,
                   .state = target_ ? "SEEKING" : (is_paused_ ? "PAUSED" : "REPLAY"),
                   .notice = notice_},
                  display.picture);
    } else {
        bar_.hide();
    }
    host_.set_overlay(bar_.frame(), OverlayPlace::foot);
    canvas_ = runtime.context().canvas();
    // A game may count on one update before its first frame, as it gets when it is played.
    if (runtime.ticks() == 0) {
        host_.present(bar_.blank(canvas_), canvas_);
    } else if (display.visible) {
        if (inspector_ != nullptr) inspector_->show(runtime, bar_.share_of_height());
        runtime.draw(is_still ? 1 : pacer_.alpha());
    }

    if (target_) return;
    if ((is_paused_ || is_dragging_) && (inspector_ == nullptr || !inspector_->needs_frames())) {
        host_.wait(longest_absence);
        last_time_ = host_.now();
    } else if (const double pause =
                   limiter_.pause(host_.now(), pacer_.frame_period(display.refresh_rate), display.vsync);
               pause > 0) {
        host_.sleep(pause);
    }
}

void Viewer::hand_over(Runtime& runtime) {
    HeldInput recorded;
    launch_.replay->for_each_entry([&](const Entry& entry, std::int64_t tick) {
        const auto* played = std::get_if<Tick>(&entry);
        if (played == nullptr || tick >= runtime.ticks()) return;
        for (const Event& event : played->events) recorded.add(event);
    });
    events_.clear();
    recorded.release(events_);
    live_.recreate(events_);
    host_.describe(events_);
    host_.set_overlay({}, OverlayPlace::foot);
    if (steps_live_ && inspector_ != nullptr) {
        inspector_->is_open = true;
        inspector_->wishes.push_back(Inspector::Wish::step);
    }
    runtime.take_over();
    for (Event& event : events_) runtime.post(std::move(event));
}

}  // namespace parlor::replay
