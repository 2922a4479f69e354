#include "parlor/fx/animator.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/suggest.hpp"
#include "fx/fraction.hpp"

namespace parlor {

Animator::Animator(std::initializer_list<NamedClip> clips) {
    for (const NamedClip& each : clips) add(each.name, each.clip);
}

void Animator::add(std::string_view name, AnimationClip clip) {
    if (contains(name)) fail("the animator already has a clip \"{}\"; give each its own name", name);
    if (clip.frames().empty()) fail("clip \"{}\" is empty; make it from some frames", name);
    if (clips_.empty()) current_ = 0;
    clips_.push_back({std::string(name), std::move(clip)});
}

bool Animator::contains(std::string_view name) const {
    return std::any_of(clips_.begin(), clips_.end(), [name](const NamedClip& each) { return each.name == name; });
}

std::size_t Animator::index_of(std::string_view name) const {
    for (std::size_t index = 0; index < clips_.size(); ++index) {
        if (clips_[index].name == name) return index;
    }
    std::vector<std::string_view> names(clips_.size());
    for (std::size_t index = 0; index < clips_.size(); ++index) names[index] = clips_[index].name;
    fail("no clip \"{}\" in the animator{}", name, did_you_mean(name, names));
}

const Animator::NamedClip& Animator::playing() const {
    if (clips_.empty()) fail("the animator has no clips; add one first");
    return clips_[current_];
}

void Animator::play(std::string_view name) {
    if (index_of(name) != current_) restart(name);
}

void Animator::restart(std::string_view name) {
    current_ = index_of(name);
    restart();
}

void Animator::update(float dt) {
    if (!std::isfinite(dt) || dt < 0) fail("an animator cannot advance by {} s; use a finite time, 0 or more", dt);
    if (clips_.empty()) return;
    time_ += intended_value(dt) * intended_value(speed_);
    time_ = clip().repeats() ? std::fmod(time_, clip().duration()) : std::min(time_, clip().duration());
}

void Animator::set_speed(float speed) {
    if (!std::isfinite(speed) || speed < 0) {
        fail("an animator's speed cannot be {}; use a finite number, 0 or more, and a reversed clip to go back", speed);
    }
    speed_ = speed;
}

}  // namespace parlor
