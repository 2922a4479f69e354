#pragma once

namespace parlor {

/// Turns the time between frames into whole ticks.
class TickPacer {
public:
    /// A slower machine gets a slower game, instead of ever more ticks to catch up with.
    static constexpr int max_ticks_per_frame = 5;

    explicit TickPacer(int tick_rate) : tick_rate_(tick_rate) {}

    /// The refresh period to go by. A display close to a multiple or a fraction of the tick rate counts as exactly
    /// that.
    double frame_period(double refresh_rate) const;
    /// How many ticks are due after `delta` seconds. A time scale above 1 raises the cap with it.
    int advance(double delta, double refresh_rate, double time_scale = 1);
    /// The fraction of a tick that is left over.
    float alpha() const { return static_cast<float>(ticks_); }

private:
    double snap(double delta, double period);

    double tick_rate_;
    double ticks_ = 0;
    double drift_ = 0;  ///< The seconds that snapping has dropped.
};

/// Keeps frames from coming faster than the display shows them, whether or not vsync does its job.
class FrameLimiter {
public:
    /// How long to sleep after a frame that ended at `now`.
    double pause(double now, double period, bool vsync);
    /// Counts from a frame that starts at `now`.
    void restart(double now) { deadline_ = now; }

private:
    double deadline_ = 0;
};

}  // namespace parlor
