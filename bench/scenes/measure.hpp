#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

#include "scenes/scenes.hpp"
#include "timing.hpp"

namespace bench {

struct Result {
    std::string scene;
    std::array<double, 2> targets{};  ///< As in Scene.
    Timing one_thread{};
    Timing two_threads{};
    Timing sdl{};
    Timing pixman{};

    /// The faster peer's best time over Parlor's.
    double ratio(const Timing& parlor) const { return std::min(sdl.best_ms, pixman.best_ms) / parlor.best_ms; }
};

struct MeasureOptions {
    int rounds = 9;
    std::filesystem::path pictures{};  ///< A folder for each contender's last frame, or empty.
};

/// In levels of 255, for each of red, green and blue.
double mean_error(const parlor::Image& a, const parlor::Image& b);

/// Checks that the contenders draw the same pictures, throwing if not, and then times them in turns.
Result measure(const Scene& scene, const MeasureOptions& options);

}  // namespace bench
