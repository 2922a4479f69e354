#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// Pixels of one row, from `left` up to `right`. Never empty.
struct Span {
    int y;
    int left;
    int right;
};

/// Turns shapes into spans, which do not overlap.
class SpanFinder {
public:
    /// The spans of a command in some rows, counted from `top`, which must all be inside its box.
    /// They are good until the next call. A smooth polygon counts as its whole box.
    std::span<const Span> find(const DrawList& list, const Command& command, int top, RowBits rows);

private:
    /// Its row, then its column, then whether it winds forward: so that crossings sort as plain numbers.
    using Crossing = std::uint32_t;

    Span* reserve(std::size_t count);
    Span* find_in_polygon(std::span<const Edge> edges, bool is_even_odd, Box box, int top, RowBits rows);

    std::vector<Span> spans_;
    std::vector<Crossing> crossings_;
};

/// Calls `visit` with the number of each set bit, lowest first.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_row(RowBits rows, const Visit& visit) {
    for (; rows != 0; rows &= rows - 1) visit(std::countr_zero(rows));
}

}  // namespace parlor::detail
