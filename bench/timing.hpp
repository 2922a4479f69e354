#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

namespace bench {

inline double cpu_ms() { return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC; }

inline double thread_cpu_ms() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

inline double wall_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Timing {
    double best_ms = 0;
    double median_ms = 0;
    double mean_error = 0;  ///< For a scene: how far its pictures are from Parlor's, in levels of 255 per channel.

    void set_from(std::vector<double> turns) {
        std::ranges::sort(turns);
        best_ms = turns.front();
        median_ms = turns[turns.size() / 2];
    }
};

}  // namespace bench
