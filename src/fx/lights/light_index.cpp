#include <algorithm>
#include <bit>

#include "core/rounding.hpp"
#include "parlor/fx/light_map.hpp"

namespace parlor::detail {
namespace {

/// There are so many strips along each axis, which then repeat.
constexpr int strips = 128;
constexpr int cells_in_a_strip = 16;
constexpr std::size_t word_bits = 64;

int strip_of(double coordinate, float cell_size) {
    return floor_within(coordinate / cell_size / cells_in_a_strip, 1 << 25);
}

}  // namespace

void LightIndex::rebuild(std::span<const Light> lights, float cell_size) {
    words_in_a_strip_ = std::max(words_in_a_strip_, std::bit_ceil(lights.size() / word_bits + 1));
    words_.assign(lights.empty() ? 0 : words_in_a_strip_ * 2 * strips, 0);
    for (std::size_t index = 0; index < lights.size(); ++index) mark(lights[index], index, cell_size);
}

void LightIndex::add_last(std::span<const Light> lights, float cell_size) {
    if (words_.empty() || lights.size() > words_in_a_strip_ * word_bits) return rebuild(lights, cell_size);
    mark(lights.back(), lights.size() - 1, cell_size);
}

void LightIndex::mark(const Light& light, std::size_t index, float cell_size) {
    for (const int axis : {0, 1}) {
        const double center = axis == 0 ? light.position.x : light.position.y;
        const int first = strip_of(center - light.radius, cell_size);
        const int last = std::min(strip_of(center + light.radius, cell_size), first + strips - 1);
        for (int strip = first; strip <= last; ++strip)
            words_[(axis * strips + (strip & (strips - 1))) * words_in_a_strip_ + index / word_bits] |=
                std::uint64_t{1} << index % word_bits;
    }
}

void LightIndex::each_near(Vec2i cell, FunctionRef<void(std::size_t index)> visit) const {
    if (words_.empty()) return;
    const auto words_of = [&](int axis, int at) {
        const int strip = at >> std::countr_zero(unsigned{cells_in_a_strip}) & (strips - 1);
        return words_.data() + (axis * strips + strip) * words_in_a_strip_;
    };
    const std::uint64_t* const column = words_of(0, cell.x);
    const std::uint64_t* const row = words_of(1, cell.y);
    for (std::size_t word = 0; word < words_in_a_strip_; ++word) {
        for (std::uint64_t both = column[word] & row[word]; both != 0; both &= both - 1)
            visit(word * word_bits + std::countr_zero(both));
    }
}

}  // namespace parlor::detail
