#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "target.hpp"
#include "timing.hpp"

namespace bench {

/// One frame, tick, load or command, which can be done again and again.
struct Job {
    std::function<void()> run;
    /// The job's memory, if it runs in another program. It is 0 if that is unknown.
    std::optional<double> bytes{};
};

using JobOfSize = std::function<Job(int size)>;

/// How a feature's time should follow its size.
enum class Growth {
    linear,    ///< Ten times the size takes at most 13 times the time.
    constant,  ///< The size counts what is not used, so ten times as much takes at most twice the time.
};

/// One feature through one interface. It is timed at a small size, a large one, and ten times the large one. To add
/// one, list it in a file of features/.
struct Feature {
    std::string name;
    std::string unit;  ///< What its size counts.
    int small = 0;
    int large = 0;
    JobOfSize parlor;
    std::string baseline;  ///< A peer or a floor, which is timed at the large size.
    JobOfSize against;
    Target target = floor_only;
    Growth growth = Growth::linear;
    double (*clock)() = cpu_ms;

    std::array<int, 3> sizes() const { return {small, large, 10 * large}; }
};

using Features = std::vector<Feature>;

Features asset_file_features();
Features collision_features();
Features drawable_features();
Features image_file_features();
Features light_features();
Features picture_features();
/// `web_builds` is the folder with the games' web builds. If it is empty, the browser's rows are left out.
Features program_features(const std::filesystem::path& web_builds);
Features shape_features();
Features sound_features();
Features storage_features();
Features text_features();
Features tile_features();
Features widget_features();
Features world_features();

inline Features make_features(const std::filesystem::path& web_builds) {
    Features all;
    for (const Features& some :
         {shape_features(), picture_features(), text_features(), drawable_features(), widget_features(),
          light_features(), tile_features(), world_features(), collision_features(), sound_features(),
          image_file_features(), asset_file_features(), storage_features(), program_features(web_builds)}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

struct FeatureResult {
    Feature feature;
    std::array<Timing, 3> times{};  ///< For each of its sizes.
    /// For each size, the heap that the job holds, its input included, and the most that one run adds to that.
    std::array<double, 3> bytes{};
    Timing baseline{};

    double ratio() const { return feature.target.ratio_of(times[1].best_ms, baseline.best_ms); }
    double time_growth() const { return times[2].best_ms / times[1].best_ms; }
    double memory_growth() const { return bytes[1] > 0 ? bytes[2] / bytes[1] : 0; }
};

/// Times the three sizes and the baseline in turns, after some runs to warm up.
FeatureResult measure(const Feature& feature, int rounds);

}  // namespace bench
