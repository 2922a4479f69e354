#pragma once

#include <array>
#include <cstdint>

namespace parlor::detail {

/// For each value of a tint's channel, a fraction of 32768 whose rounded product with any channel is exactly that of
/// `multiply_channels`. The nearest fraction is not always such a one.
inline constexpr std::array<std::uint16_t, 256> tint_factors = [] {
    std::array<std::uint16_t, 256> factors{};
    for (int tint = 0; tint < 256; ++tint) {
        int factor = tint * 32767 / 255;
        for (int channel = 0; channel < 256; ++channel) {
            while ((channel * factor + 16384) >> 15 < (channel * tint + 127) / 255) ++factor;
        }
        factors[tint] = static_cast<std::uint16_t>(factor);
    }
    return factors;
}();

}  // namespace parlor::detail
