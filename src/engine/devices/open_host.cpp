#include "engine/devices/open_host.hpp"

#include "core/log.hpp"
#include "parlor/platform/gpu.hpp"

namespace parlor {
namespace {

std::unique_ptr<Host> open_host_with(const Config& config, std::optional<Vec2i> position, bool uses_gpu) {
    if (config.headless) return open_headless(uses_gpu ? open_gpu() : nullptr);
    return open_window({.title = config.title,
                        .size = config.window,
                        .canvas = config.canvas,
                        .scaling = config.scaling,
                        .fullscreen = config.fullscreen,
                        .vsync = config.vsync,
                        .uses_gpu = uses_gpu,
                        .embed_in = config.embed_in,
                        .is_smooth = config.smooth,
                        .position = position});
}

}  // namespace

std::unique_ptr<Host> open_host(const Config& config, std::optional<Vec2i> position) {
    try {
        return open_host_with(config, position, config.backend != Backend::software);
    } catch (const NoGpu& error) {
        if (config.backend != Backend::prefer_gpu) throw;
        warn("drawing in software, because the GPU cannot be had: {}", error.reason);
        return open_host_with(config, position, false);
    }
}

}  // namespace parlor
