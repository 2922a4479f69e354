#pragma once

#include <deque>
#include <map>

#include "core/profiler.hpp"
#include "engine/simulation/simulation.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/text/font.hpp"

namespace parlor {

/// What F3 shows. It depends on the clock, so it has a frame of its own, which the host lays over the game's.
class Stats {
public:
    /// The seconds that each zone has taken itself, without the zones inside it.
    using OwnTimes = std::map<std::string_view, double>;

    void add_update(double seconds) { latest_.update += seconds; }
    /// `now` is when the frame was finished.
    void add_frame(double now, double draw_seconds);
    Frame draw(int draws, const detail::ConsoleEntries& console);

    /// Adds up the zones of one thread. The records are in the order of their ends.
    static OwnTimes own_times(std::span<const ZoneRecord> records, int thread);

private:
    /// In seconds.
    struct Sample {
        double frame = 0;
        double update = 0;
        double draw = 0;
        OwnTimes zones{};
    };

    /// Returns the zones that have taken the most time in the frames that are shown, with their totals.
    std::vector<std::pair<std::string_view, double>> slowest_zones() const;

    Graphics gfx_{{.threads = 1}};
    Font font_ = Font::builtin(gfx_);
    Profiler profiler_;
    std::vector<ZoneRecord> records_;
    std::deque<Sample> samples_;
    Sample latest_;
    double last_frame_ = 0;
};

}  // namespace parlor
