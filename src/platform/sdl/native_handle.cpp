// This is a file of its own because of the macros in the system's headers.
#include "platform/sdl/window_device.hpp"

// clang-format off
#include <SDL_syswm.h>
// clang-format on

namespace parlor {

std::uintptr_t SdlWindowDevice::native_handle() const {
    SDL_SysWMinfo native{};
    SDL_VERSION(&native.version)
    if (SDL_GetWindowWMInfo(window_, &native) != SDL_TRUE) return 0;
#ifdef SDL_VIDEO_DRIVER_WINDOWS
    if (native.subsystem == SDL_SYSWM_WINDOWS) return reinterpret_cast<std::uintptr_t>(native.info.win.window);
#endif
#ifdef SDL_VIDEO_DRIVER_X11
    if (native.subsystem == SDL_SYSWM_X11) return native.info.x11.window;
#endif
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    if (native.subsystem == SDL_SYSWM_WAYLAND) return reinterpret_cast<std::uintptr_t>(native.info.wl.surface);
#endif
#ifdef SDL_VIDEO_DRIVER_COCOA
    if (native.subsystem == SDL_SYSWM_COCOA) return reinterpret_cast<std::uintptr_t>(native.info.cocoa.window);
#endif
    return 0;
}

}  // namespace parlor
