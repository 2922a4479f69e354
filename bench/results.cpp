#include "results.hpp"

#include <algorithm>

namespace bench {

std::vector<Gap> Results::ranked() const {
    std::vector<Gap> gaps;
    for (const Result& each : scenes) {
        gaps.push_back(
            {each.scene, "the faster peer, on 1 thread", each.ratio(each.one_thread), as_fast(each.targets[0])});
        gaps.push_back(
            {each.scene, "the faster peer, on 2 threads", each.ratio(each.two_threads), as_fast(each.targets[1])});
    }
    for (const DuelResult& each : duels)
        gaps.push_back({each.duel.name, each.duel.baseline, each.ratio(), each.duel.target});
    for (const FeatureResult& each : features) {
        const Feature& feature = each.feature;
        gaps.push_back({feature.name, feature.baseline, each.ratio(), feature.target});
        gaps.push_back({feature.name, "its time at a tenth of the size", each.time_growth(),
                        within(feature.growth == Growth::linear ? 13 : 2)});
        if (each.memory_growth() > 0)
            gaps.push_back({feature.name, "its memory at a tenth of the size", each.memory_growth(), within(11)});
    }
    std::erase_if(gaps, [](const Gap& gap) { return gap.target.limit == 0; });
    std::ranges::sort(gaps, std::greater(), &Gap::shortfall);
    return gaps;
}

}  // namespace bench
