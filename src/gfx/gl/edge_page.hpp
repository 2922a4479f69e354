#pragma once

#include <cstdint>
#include <vector>

#include "gfx/soft/band.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail::gl {

/// The coverage of a batch's smooth polygons, a byte for each pixel, for the GPU to read as one texture. The software
/// back end's code works it out, so edges are the same on any driver.
class EdgePage {
public:
    static constexpr int width = 2048;

    /// Packs a command's coverage in pieces. It visits each piece's box, with what takes a pixel to its place here.
    void add(const DrawList& list, const Command& command, FunctionRef<void(Box box, Vec2i offset)> visit);
    void clear();

    int height() const { return static_cast<int>(levels_.size() / width); }
    /// Returns whether the batch should end, to keep the page within what any GPU can hold.
    bool is_full() const { return height() >= width / 2; }
    const std::uint8_t* levels() const { return levels_.data(); }

private:
    FindCoverage find_coverage_ = supported_kernels().front().find_coverage;
    CoverageCells cells_;
    Surface found_;
    std::vector<std::uint8_t> levels_;
    int next_x_ = width;  ///< On the last shelf. Each is as high as a band.
};

}  // namespace parlor::detail::gl
