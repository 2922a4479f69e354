#pragma once

#include <deque>

#include "engine/simulation/simulation.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/text/font.hpp"

namespace parlor {

/// What F3 shows. It depends on the clock, so it has a frame of its own, which the host lays over the game's.
class Stats {
public:
    void add_update(double seconds) { latest_.update += seconds; }
    /// `now` is when the frame was finished.
    void add_frame(double now, double draw_seconds);
    Frame draw(int draws, const detail::ConsoleEntries& console);

private:
    /// In seconds.
    struct Sample {
        double frame = 0;
        double update = 0;
        double draw = 0;
    };

    Graphics gfx_{{.threads = 1}};
    Font font_ = Font::builtin(gfx_);
    std::deque<Sample> samples_;
    Sample latest_;
    double last_frame_ = 0;
};

}  // namespace parlor
