#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// Some of a list's commands, sorted into the bands that they touch. It keeps its memory from frame to frame.
class alignas(64) Bins {
public:
    /// Takes those of the picture from the `first` in painting order, up to but not including the `last`.
    void fill(const DrawList& list, std::size_t first, std::size_t last);

    /// Indices into the list, back to front, with `Band::spare_indices` on either side.
    std::span<const std::uint32_t> commands(int band) const;

private:
    static constexpr std::uint32_t room_made = 1024;

    void make_room(int bands);
    /// There must be at least one, and room for them.
    void add(const Command* commands, std::uint32_t begin, std::uint32_t end);

    std::uint32_t room_ = 0;  ///< So many more surely fit in every band.
    std::vector<std::uint32_t*> ends_;
    std::vector<std::vector<std::uint32_t>> storage_;
};

}  // namespace parlor::detail
