// Between linear light, in which 1 is white, and the levels of a Color.
#pragma once

#include <cstdint>

namespace parlor::detail {

float from_srgb(std::uint8_t level);
/// The nearest level. NaN gives 0.
std::uint8_t to_srgb(float light);

}  // namespace parlor::detail
