#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gfx/gl/gpu.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor {

/// Scales frames on the processor, as a GPU would sample them. Each row of the frame is scaled across only once,
/// however many rows of the result it serves.
class FrameScaler {
public:
    /// Where the result goes. Its bytes are in the order B, G, R, X.
    struct Output {
        std::uint32_t* pixels;
        Size size;
        std::ptrdiff_t stride;  ///< In pixels.
    };

    void scale(const Frame& frame, Sampling sampling, const Output& output);

private:
    /// A pixel of the result is a mix of one of the frame's and the next.
    struct Tap {
        int first = 0;
        std::uint32_t share = 0;  ///< Of the next, in 256ths.
    };

    static Tap tap_of(int index, int length, int frame_length, bool is_filtered, int magnification);
    /// Returns a row of the frame, scaled across. The last two are kept.
    const std::uint32_t* scaled_row(const Frame& frame, int y);

    std::vector<Tap> columns_;
    std::vector<int> mixed_columns_;  ///< Those whose share is not 0.
    std::vector<std::uint32_t> swapped_;
    std::array<std::vector<std::uint32_t>, 2> rows_;
    std::array<int, 2> row_numbers_{};
};

}  // namespace parlor
