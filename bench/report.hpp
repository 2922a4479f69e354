#pragma once

#include <optional>
#include <span>

#include "duel.hpp"
#include "gpu.hpp"
#include "measure.hpp"
#include "phones.hpp"

namespace bench {

void print_heading();
void print_row(const Result& result);
void print_duel_heading();
void print_row(const DuelResult& result);
void print_phones(const PhonesResult& result);
void print_json(std::span<const Result> results, std::span<const DuelResult> duel_results,
                const std::optional<PhonesResult>& phones);

void print_gpu_table(std::span<const GpuResult> results);
void print_gpu_json(std::span<const GpuResult> results);

}  // namespace bench
