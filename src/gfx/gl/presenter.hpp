#pragma once

#include "gfx/gl/gpu.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor::detail::gl {

/// Puts finished pictures in a Gpu's window. What it makes goes with the context.
class Presenter {
public:
    explicit Presenter(Gpu& gpu) : gpu_(gpu) {}

    /// Makes the window, of so many pixels, black.
    void start(Size window);
    /// `area` is in the window's pixels, from its top-left corner.
    void show(GpuFrame picture, Recti area, Sampling sampling);
    /// The same for pixels in memory, which it blends.
    void show(const Frame& picture, Recti area, Sampling sampling);

private:
    void draw(Size picture, Recti area, Sampling sampling);

    Gpu& gpu_;
    const Api* gl_ = nullptr;
    int generation_ = 0;
    unsigned program_ = 0;
    int sampling_ = 0;  ///< The location of the program's one uniform that changes.
    unsigned vertex_array_ = 0;
    Size window_{};
};

}  // namespace parlor::detail::gl
