#include "fx/tasks/job.hpp"

#include <algorithm>
#include <utility>

namespace parlor::detail {
namespace {

/// Unlike `lerp`, this holds still where the two ends are equal.
float mix(float from, float to, float t) { return static_cast<float>(from + (double{to} - from) * t); }
Vec2 mix(Vec2 from, Vec2 to, float t) { return {mix(from.x, to.x, t), mix(from.y, to.y, t)}; }
Color mix(Color from, Color to, float t) { return lerp(from, to, t); }

template <typename T>
T value_at(const Track<T>& track, float t) {
    return t == 1 ? track.to : mix(track.from, track.to, t);
}

}  // namespace

void Job::start(Plan plan) {
    plan_ = std::move(plan);
    done_ = dropped_ = has_started_ = false;
}

void Job::release() {
    release_targets();
    plan_ = {};
}

void Job::join(std::shared_ptr<TweenClaims> claims) {
    if (claims == claims_) return;
    release_targets();
    claims_ = std::move(claims);
    if (has_started_ && !done_) claim_targets();
}

void Job::claim_targets() {
    for (const void* target : plan_.targets) {
        if (target == nullptr) continue;
        if (Job* older = claims_->claim(target, *this)) older->give_up(target);
    }
}

void Job::release_targets() {
    for (const void* target : plan_.targets) {
        if (target != nullptr && claims_) claims_->release(target, *this);
    }
}

void Job::give_up(const void* target) {
    std::ranges::replace(plan_.targets, target, nullptr);
    if (!done_ && plan_.targets == decltype(plan_.targets){}) drop();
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
    const bool is_first = !std::exchange(has_started_, true);
    if (is_first) claim_targets();
    const auto write_to = [&, t = ease(plan_.ease, progress)]<typename T>(Track<T>& track) {
        if (is_first && track.variable != nullptr) track.from = *track.variable;
        T value = value_at(track, t);
        if constexpr (std::is_same_v<T, Vec2>) {
            if (track.variable != nullptr && plan_.targets[0] == nullptr) value.x = track.variable->x;
            if (track.variable != nullptr && plan_.targets[1] == nullptr) value.y = track.variable->y;
        }
        track.set(value);
    };
    if (auto* number = std::get_if<Track<float>>(&plan_.track)) return write_to(*number);
    if (auto* vector = std::get_if<Track<Vec2>>(&plan_.track)) return write_to(*vector);
    write_to(std::get<Track<Color>>(plan_.track));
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
