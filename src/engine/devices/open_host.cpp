#include "engine/devices/open_host.hpp"

#include "core/log.hpp"
#include "parlor/engine/game_window.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/platform/gpu.hpp"

namespace parlor {
namespace {

std::unique_ptr<Host> open_host_with(const Config& config, std::optional<Vec2i> position, bool uses_gpu) {
    if (config.headless) return open_headless(uses_gpu ? open_gpu() : nullptr, config.window);
    std::unique_ptr<Host> host = open_window({.title = config.title,
                                              .size = config.window,
                                              .canvas = config.canvas,
                                              .scaling = config.scaling,
                                              .fullscreen = config.fullscreen,
                                              .vsync = config.vsync,
                                              .uses_gpu = uses_gpu,
                                              .embed_in = config.embed_in,
                                              .is_smooth = config.smooth,
                                              .position = position});
    if (detail::program_icon != nullptr) {
        const SharedFiles files = detail::program_icon();
        host->window().set_icon(Image::load(*files, files->walk().front()));
    }
    return host;
}

}  // namespace

SharedFiles (*detail::program_icon)() = nullptr;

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
