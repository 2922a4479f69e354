#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/draw_list.hpp"

namespace parlor::detail {

/// Some of a list's commands, sorted into the bands that they touch. It keeps its memory from frame to frame.
class alignas(64) Bins {
public:
    /// Takes those of the picture from the `first` in painting order, up to but not including the `last`.
    void fill(const DrawList& list, std::size_t first, std::size_t last);

    /// Indices into the list, back to front, with `Band::spare_indices` on either side.
    std::span<const std::uint32_t> commands(int band) const;

private:
    struct Bin {
        std::uint32_t* end = nullptr;
        std::uint32_t* limit = nullptr;
    };

    void add(const Command* commands, std::uint32_t begin, std::uint32_t end);
    void grow(unsigned band);

    std::vector<Bin> bins_;
    std::vector<std::vector<std::uint32_t>> storage_;
};

}  // namespace parlor::detail
