#pragma once

#include <span>

#include "measure.hpp"

namespace bench {

void print_heading();
void print_row(const Result& result);
void print_json(std::span<const Result> results);

}  // namespace bench
