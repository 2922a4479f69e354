// Unicode's algorithm for text of mixed directions.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "parlor/text/font.hpp"

namespace parlor::detail {

/// The embedding levels of one paragraph. An odd level runs from right to left.
class BidiLevels {
public:
    void resolve(std::span<const char32_t> paragraph, TextDirection direction);

    std::uint8_t base() const { return base_; }
    std::uint8_t at(std::size_t index) const { return levels_.empty() ? 0 : levels_[index]; }

private:
    std::uint8_t base_ = 0;
    std::vector<std::uint8_t> levels_;  ///< Empty if all is from left to right.
    std::u16string units_;              ///< The paragraph as UTF-16, which is what ICU takes.
};

/// What a bracket or the like looks like from right to left; any other character as it is.
char32_t mirrored(char32_t character);

}  // namespace parlor::detail
