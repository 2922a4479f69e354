#pragma once

#include <memory>

namespace parlor {

class Gpu;

/// The GPU with no window, for `GraphicsOptions::gpu` in tools and tests. Throws, with the reason, if it cannot be had.
/// Use it on the main thread.
std::shared_ptr<Gpu> open_gpu();

}  // namespace parlor
