#include "parlor/fx/animator.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/strings/suggest.hpp"
#include "fx/tasks/fraction.hpp"

namespace parlor {

struct Animator::Clock final : TaskSource {
    double time = 0;      ///< Within one turn, so that it never loses precision.
    double end_time = 0;  ///< When the last frame shows.
    bool stopped = false;

    void on_cancel() override { stopped = true; }
    void on_finish() override {
        time = end_time;
        stopped = true;
    }
};

Animator::Animator(std::initializer_list<NamedClip> clips) {
    for (const NamedClip& each : clips) add(each.name, each.clip);
}

Animator::Animator(const Animator& other)
    : Guarded(other), clips_(other.clips_), current_(other.current_), speed_(other.speed_) {
    if (!other.clock_) return;
    clock_ = std::make_shared<Clock>();
    clock_->time = other.clock_->time;
    clock_->end_time = other.clock_->end_time;
    clock_->stopped = other.clock_->stopped;
}

Animator::Animator(Animator&& other) noexcept
    : clips_(std::move(other.clips_)), current_(other.current_), clock_(std::move(other.clock_)), speed_(other.speed_) {
    protect_with(guard_);
}

void Animator::protect_with(const detail::DrawGuard& guard) {
    Guarded::protect_with(guard);
    if (clock_) clock_->protect_with(guard);
}

Animator& Animator::operator=(Animator other) {
    guard_.check("Animator::operator=");
    clips_.swap(other.clips_);
    clock_.swap(other.clock_);
    current_ = other.current_;
    speed_ = other.speed_;
    protect_with(guard_);
    return *this;
}

void Animator::add(std::string_view name, AnimationClip clip) {
    guard_.check("Animator::add");
    if (contains(name)) fail("the animator already has a clip \"{}\"; give each its own name", name);
    if (clip.frames().empty()) fail("clip \"{}\" is empty; make it from some frames", name);
    clips_.push_back(std::make_shared<const NamedClip>(NamedClip{std::string(name), std::move(clip)}));
    if (clock_) return;
    clock_ = std::make_shared<Clock>();
    protect_with(guard_);
    restart(name);
}

bool Animator::empty() const { return clips_.empty(); }

bool Animator::contains(std::string_view name) const {
    return std::any_of(clips_.begin(), clips_.end(), [name](const auto& each) { return each->name == name; });
}

std::size_t Animator::index_of(std::string_view name) const {
    for (std::size_t index = 0; index < clips_.size(); ++index) {
        if (clips_[index]->name == name) return index;
    }
    std::vector<std::string_view> names(clips_.size());
    for (std::size_t index = 0; index < clips_.size(); ++index) names[index] = clips_[index]->name;
    fail("no clip \"{}\" in the animator{}", name, did_you_mean(name, names));
}

const Animator::NamedClip& Animator::playing() const {
    if (clips_.empty()) fail("the animator has no clips; add one first");
    return *clips_[current_];
}

double Animator::time() const { return clock_ ? clock_->time : 0; }

Task Animator::play(std::string_view name) {
    guard_.check("Animator::play");
    if (index_of(name) != current_) return restart(name);
    if (finished()) return {};
    return clock_->stopped ? restart() : clock_->task();
}

Task Animator::restart(std::string_view name) {
    guard_.check("Animator::restart");
    current_ = index_of(name);
    return restart();
}

Task Animator::restart() {
    guard_.check("Animator::restart");
    if (clips_.empty()) return {};
    clock_->end_run();
    clock_->time = 0;
    clock_->end_time = clip().last_frame_time();
    clock_->stopped = false;
    return clock_->task();
}

void Animator::update(float dt) {
    guard_.check("Animator::update");
    if (!std::isfinite(dt) || dt < 0) fail("an animator cannot advance by {} s; use a finite time, 0 or more", dt);
    if (clips_.empty() || clock_->stopped) return;
    const double later = clock_->time + intended_value(dt) * intended_value(speed_);
    clock_->time = clip().repeats() ? std::fmod(later, clip().seconds()) : std::min(later, clip().seconds());
    if (finished()) clock_->end_run();
}

void Animator::set_speed(float speed) {
    guard_.check("Animator::set_speed");
    if (!std::isfinite(speed) || speed < 0) {
        fail("an animator's speed cannot be {}; use a finite number, 0 or more, and a reversed clip to go back", speed);
    }
    speed_ = speed;
}

}  // namespace parlor
