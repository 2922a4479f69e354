#pragma once

#include <memory>

namespace parlor {

class Gpu;

/// Opens the GPU with no window, for `GraphicsOptions::gpu` in tools and tests. Throws, with the reason, if no GPU is
/// available. Use it on the main thread.
std::shared_ptr<Gpu> open_gpu();

}  // namespace parlor
