#pragma once

#include <string>

#include "scenes/measure.hpp"

namespace bench {

struct GpuResult {
    struct Side {
        Timing frame{};   ///< By the wall clock, until the pixels are finished.
        Timing submit{};  ///< The calling thread's CPU time, until the last call has been made.
    };

    std::string scene;
    std::string driver{};
    Side parlor{};
    Side sdl{};
    int draw_calls = 0;  ///< Parlor's, in a frame.
};

/// Times the GPU back end and SDL's OpenGL renderer in turns, once both have drawn what the software back end does.
GpuResult measure_gpu(const Scene& scene, const MeasureOptions& options);

}  // namespace bench
