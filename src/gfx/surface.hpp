#pragma once

#include <cstddef>
#include <vector>

#include "gfx/pixel.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor::detail {

/// The most pixels in one of the kernels' vectors.
inline constexpr int max_lanes = 16;

/// Rows of pixels, laid out for the kernels. Each starts on a cache line, and is followed by at least `max_lanes`
/// spare pixels of its own; as many precede the first. So a vector may overhang either end of a row.
/// A spare row follows the last, which linear filtering reads and gives no weight, and then two more vectors.
class Surface {
public:
    Surface() = default;
    /// Transparent.
    explicit Surface(Size size);

    Size size() const { return size_; }
    int stride() const { return stride_; }
    Pixel* row(int y) { return reinterpret_cast<Pixel*>(lines_.data() + 1) + std::ptrdiff_t{y - first_row_} * stride_; }
    const Pixel* row(int y) const { return const_cast<Surface*>(this)->row(y); }
    /// Numbers its rows from `y`, so that a few can stand for any band of a frame.
    void start_at_row(int y) { first_row_ = y; }

private:
    static constexpr int pixels_per_line = 16;
    struct alignas(pixels_per_line * sizeof(Pixel)) CacheLine {
        Pixel pixels[pixels_per_line];
    };

    Size size_{};
    int stride_ = 0;
    int first_row_ = 0;
    std::vector<CacheLine> lines_;
};

}  // namespace parlor::detail
