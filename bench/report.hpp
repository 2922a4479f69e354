#pragma once

#include <span>

#include "results.hpp"
#include "scenes/gpu.hpp"

namespace bench {

void print_scene_heading();
void print_row(const Result& result);
void print_duel_heading();
void print_row(const DuelResult& result);
void print_feature_heading();
void print_row(const FeatureResult& result);
void print_phones(const PhonesResult& result);
/// Lists the figures that miss their targets, and those that come nearest to missing.
void print_ranking(std::span<const Gap> gaps);
void print_json(const Results& results);

void print_gpu_table(std::span<const GpuResult> results);
void print_gpu_json(std::span<const GpuResult> results);

}  // namespace bench
