#include "fx/job.hpp"

#include <utility>

namespace parlor::detail {
namespace {

/// Unlike `lerp`, this holds still where the two ends are equal.
float mix(float from, float to, float t) { return static_cast<float>(from + (double{to} - from) * t); }
Vec2 mix(Vec2 from, Vec2 to, float t) { return {mix(from.x, to.x, t), mix(from.y, to.y, t)}; }
Color mix(Color from, Color to, float t) { return lerp(from, to, t); }

void write_to(std::monostate, float) {}

template <typename T>
void write_to(Track<T>& track, float t) {
    if (track.start != nullptr) track.from = *std::exchange(track.start, nullptr);
    track.set(t == 1 ? track.to : mix(track.from, track.to, t));
}

}  // namespace

void Job::start(Plan plan) {
    plan_ = std::move(plan);
    done_ = dropped_ = false;
}

void Job::end() {
    done_ = true;
    end_run();
}

void Job::drop() {
    end();
    dropped_ = true;
}

void Job::step() { is_tween() ? step_tween() : step_task(); }

void Job::step_task() {
    if (plan_.elapsed < plan_.length) return;
    plan_.elapsed = 0;
    if (plan_.turns_left != forever) --plan_.turns_left;
    if (plan_.turns_left == 0) end();
    plan_.callback();
}

void Job::step_tween() {
    if (plan_.elapsed < 0) return;
    const std::int64_t turn = plan_.ping_pong ? 2 * plan_.length : plan_.length;
    while (plan_.elapsed > turn && plan_.turns_left != 1) {
        plan_.elapsed -= turn;
        if (plan_.turns_left != forever) --plan_.turns_left;
    }
    if (plan_.elapsed >= turn && plan_.turns_left == 1) {
        end();
        return on_finish();
    }
    const std::int64_t along = plan_.elapsed <= plan_.length ? plan_.elapsed : turn - plan_.elapsed;
    write(static_cast<float>(static_cast<double>(along) / static_cast<double>(plan_.length)));
}

void Job::write(float progress) {
    std::visit([t = ease(plan_.ease, progress)](auto& track) { write_to(track, t); }, plan_.track);
}

void Job::on_finish() {
    done_ = true;
    if (is_tween()) {
        write(plan_.ping_pong ? 0 : 1);
        if (plan_.callback && !dropped_) plan_.callback();
        return;
    }
    while (plan_.turns_left > 0 && !dropped_) {
        --plan_.turns_left;
        plan_.callback();
    }
}

}  // namespace parlor::detail
