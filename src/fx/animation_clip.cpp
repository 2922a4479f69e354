#include "parlor/fx/animation_clip.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/ownership/shared_count.hpp"
#include "fx/clip_original.hpp"
#include "fx/tasks/fraction.hpp"

namespace parlor {
namespace {

// A time that falls short of a frame's start by no more than a float's rounding error has reached it.
constexpr double least_slack = 2e-5;
constexpr double slack_per_second = 2e-7;
constexpr double most_slack = 1e-3;

bool is_positive(float value) { return std::isfinite(value) && value > 0; }

std::vector<double> times_of(std::size_t count, const ClipOptions& options) {
    std::vector<double> times;
    if (options.frame_times.empty()) {
        if (!is_positive(options.fps)) fail("ClipOptions::fps is {}; use a finite number above 0", options.fps);
        times.assign(count, 1 / intended_value(options.fps));
        return times;
    }
    if (options.frame_times.size() != count) {
        fail("ClipOptions::frame_times has {} times, but the clip has {} frames", options.frame_times.size(), count);
    }
    for (const float time : options.frame_times) {
        if (!is_positive(time))
            fail("ClipOptions::frame_times[{}] is {}; use a finite time above 0", times.size(), time);
        times.push_back(intended_value(time));
    }
    return times;
}

}  // namespace

struct AnimationClip::Timeline {
    struct Step {
        int frame;
        double end;
    };

    std::vector<Sprite> frames;
    std::vector<Step> steps;  ///< One turn.
    double max_slack = most_slack;
    bool repeats = true;
    /// The frames from before each hot reload, to which a game may still hold a span.
    std::vector<std::vector<Sprite>> old_frames{};

    double with_slack(double time) const {
        return time + std::min(least_slack + std::abs(time) * slack_per_second, max_slack);
    }
};

AnimationClip::AnimationClip(std::vector<Sprite> frames, const ClipOptions& options) {
    if (frames.empty()) fail("an animation clip needs at least one frame");
    const std::vector<double> times = times_of(frames.size(), options);
    const int last = static_cast<int>(frames.size()) - 1;
    const int steps = options.playback == Playback::ping_pong ? std::max(2 * last, 1) : last + 1;

    Timeline line{.frames = std::move(frames), .steps = {}, .repeats = options.playback != Playback::once};
    double end = 0;
    for (int step = 0; step < steps; ++step) {
        const int forward = step <= last ? step : 2 * last - step;
        const int frame = options.reverse ? last - forward : forward;
        end += times[frame];
        line.steps.push_back({frame, end});
        line.max_slack = std::min(line.max_slack, times[frame] / 4);
    }
    timeline_ = detail::share<Timeline>(std::move(line));
}

void detail::ClipOriginal::overwrite(const AnimationClip& clip, const AnimationClip& next) {
    if (!clip.timeline_) return;
    AnimationClip::Timeline fresh = next.timeline();
    fresh.old_frames = std::move(clip.timeline_->old_frames);
    fresh.old_frames.push_back(std::move(clip.timeline_->frames));
    *clip.timeline_ = std::move(fresh);
}

const AnimationClip::Timeline& AnimationClip::timeline() const {
    if (!timeline_) fail("this AnimationClip is empty; make one from some frames");
    return *timeline_;
}

int AnimationClip::index_at(double time) const {
    const Timeline& line = timeline();
    time = line.with_slack(time);
    if (line.repeats) {
        time = std::fmod(time, seconds());
        if (time < 0) time += seconds();
    }
    const auto is_over = [time](const Timeline::Step& step) { return step.end <= time; };
    return std::partition_point(line.steps.begin(), line.steps.end() - 1, is_over)->frame;
}

Sprite AnimationClip::frame_at(double time) const { return timeline().frames[index_at(time)]; }

bool AnimationClip::finished_at(double time) const { return !repeats() && timeline().with_slack(time) >= seconds(); }

std::span<const Sprite> AnimationClip::frames() const {
    return timeline_ ? std::span<const Sprite>(timeline_->frames) : std::span<const Sprite>();
}

double AnimationClip::seconds() const { return timeline_ ? timeline_->steps.back().end : 0; }

double AnimationClip::last_frame_time() const {
    const std::vector<Timeline::Step>& steps = timeline().steps;
    return repeats() && steps.size() > 1 ? steps[steps.size() - 2].end : seconds();
}

bool AnimationClip::repeats() const { return timeline_ && timeline_->repeats; }

}  // namespace parlor
