#pragma once

#include <span>

#include "duel.hpp"
#include "measure.hpp"

namespace bench {

void print_heading();
void print_row(const Result& result);
void print_duel_heading();
void print_row(const DuelResult& result);
void print_json(std::span<const Result> results, std::span<const DuelResult> duel_results);

}  // namespace bench
