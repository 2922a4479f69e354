#pragma once

#include <filesystem>
#include <string>

#include "scenes.hpp"

namespace bench {

struct Timing {
    double best_ms = 0;
    double median_ms = 0;
    double mean_error = 0;  ///< How far its pictures are from Parlor's, in levels of 255 per channel.
};

struct Result {
    std::string scene;
    Timing one_thread{};
    Timing two_threads{};
    Timing sdl{};
    Timing pixman{};
};

struct MeasureOptions {
    int rounds = 9;
    std::filesystem::path pictures{};  ///< A folder for each contender's last frame, or empty.
};

/// Checks that the contenders draw the same pictures, throwing if not, and then times them in turns.
Result measure(const Scene& scene, const MeasureOptions& options);

}  // namespace bench
