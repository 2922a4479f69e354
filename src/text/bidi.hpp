// Unicode's algorithm for text of mixed directions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parlor/text/font.hpp"

namespace parlor::detail {

/// The embedding levels of one paragraph. An odd level runs from right to left.
class BidiLevels {
public:
    void resolve(std::span<const char32_t> paragraph, TextDirection direction);

    std::uint8_t base() const { return base_; }
    std::uint8_t at(std::size_t index) const { return levels_.empty() ? 0 : static_cast<std::uint8_t>(levels_[index]); }

private:
    std::uint8_t base_ = 0;
    std::vector<signed char> levels_;  ///< Empty if all is from left to right.
    std::vector<std::uint32_t> characters_;
    std::vector<std::uint32_t> types_;
    std::vector<std::uint32_t> brackets_;
};

/// What a bracket or the like looks like from right to left; any other character as it is.
char32_t mirrored(char32_t character);

}  // namespace parlor::detail
