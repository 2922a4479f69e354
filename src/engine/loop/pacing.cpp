#include "engine/loop/pacing.hpp"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

/// A 59.94 Hz display may be reported as 59.
constexpr double rate_tolerance = 0.02;
/// A delta this close to a whole number of periods is the scheduler's jitter, not the display's.
constexpr double snap_tolerance = 0.2;
/// How far the game's clock may run from the real one to stay in step with the display.
constexpr double forgiven_drift = 0.0025;
/// So that three thirds make a tick.
constexpr double rounding_error = 1e-9;

/// With vsync the limiter runs a little fast, and keeps some frames in hand, so that it never acts while vsync works.
constexpr double vsync_haste = 0.99;
constexpr double vsync_frames_in_hand = 3;

}  // namespace

double TickPacer::frame_period(double refresh_rate) const {
    const double matched = refresh_rate >= tick_rate_ ? tick_rate_ * std::round(refresh_rate / tick_rate_)
                                                      : tick_rate_ / std::round(tick_rate_ / refresh_rate);
    return 1 / (std::abs(matched - refresh_rate) <= rate_tolerance * matched ? matched : refresh_rate);
}

int TickPacer::advance(double delta, double refresh_rate, double time_scale) {
    ticks_ += snap(std::max(delta, 0.0), frame_period(refresh_rate)) * time_scale * tick_rate_;
    const double due = std::floor(ticks_ + rounding_error);
    ticks_ = std::max(ticks_ - due, 0.0);
    return static_cast<int>(std::min(due, max_ticks_per_frame * std::max(time_scale, 1.0)));
}

double TickPacer::snap(double delta, double period) {
    const double snapped = std::round(delta / period) * period;
    if (snapped == 0 || std::abs(delta - snapped) > snap_tolerance * period) return delta;

    drift_ += delta - snapped;
    drift_ -= std::clamp(drift_, -forgiven_drift * snapped, forgiven_drift * snapped);
    // Frames that are steadily early or late are not jitter, so that time is paid back.
    const double repaid = std::trunc(drift_ / period) * period;
    drift_ -= repaid;
    return snapped + repaid;
}

double FrameLimiter::pause(double now, double period, bool vsync) {
    deadline_ += vsync ? period * vsync_haste : period;
    deadline_ = std::clamp(deadline_, now - (vsync ? vsync_frames_in_hand * period : 0), now + period);
    return std::max(deadline_ - now, 0.0);
}

}  // namespace parlor
