#pragma once

#include <optional>
#include <string>
#include <vector>

#include "duel.hpp"
#include "feature.hpp"
#include "phones.hpp"
#include "scenes/measure.hpp"

namespace bench {

/// A measured figure that has a target.
struct Gap {
    std::string row;
    std::string figure;
    double measured = 0;
    Target target;

    double shortfall() const { return target.shortfall(measured); }
};

/// All that one run has measured.
struct Results {
    std::vector<Result> scenes;
    std::vector<DuelResult> duels;
    std::vector<FeatureResult> features;
    std::optional<PhonesResult> phones;

    /// Returns every figure that has a target, with the furthest from its target first.
    std::vector<Gap> ranked() const;
};

}  // namespace bench
