// SDL makes the window, and it is then given a new parent. So its input, its text and its OpenGL surface are set up as
// any other window's are, which is not so for one that SDL_CreateWindowFrom adopts.
#include <SDL_syswm.h>

#include <utility>

#include "core/fail.hpp"
#include "parlor/core/vec2.hpp"
#include "platform/sdl/connection.hpp"
#include "platform/sdl/embedding.hpp"

namespace parlor {

#ifdef SDL_VIDEO_DRIVER_X11

namespace {

/// Looked up, as SDL does, so that a game does not need X11 to start.
struct Xlib {
    template <typename Function>
    Function find(const char* name) const {
        void* function = library ? SDL_LoadFunction(library.get(), name) : nullptr;
        if (function == nullptr) fail("cannot embed the game: {}", SDL_GetError());
        return reinterpret_cast<Function>(function);
    }

    SdlPointer<void, SDL_UnloadObject> library{SDL_LoadObject("libX11.so.6")};
#define PARLOR_XLIB(member, name) \
    decltype(&(name)) member = find<decltype(&(name))>(#name)  // NOLINT(bugprone-macro-parentheses)
    PARLOR_XLIB(get_attributes, XGetWindowAttributes);
    PARLOR_XLIB(map, XMapWindow);
    PARLOR_XLIB(reparent, XReparentWindow);
    PARLOR_XLIB(resize, XResizeWindow);
    PARLOR_XLIB(set_error_handler, XSetErrorHandler);
    PARLOR_XLIB(set_focus, XSetInputFocus);
    PARLOR_XLIB(sync, XSync);
#undef PARLOR_XLIB
};

class X11Embedding final : public Embedding {
public:
    X11Embedding(Display* display, Window child, Window host) : display_(display), child_(child), host_(host) {
        if (!fit()) {
            fail(
                "Config::embed_in is {:#x}, which is no window on this display; if the host has only just made it, "
                "call XSync first",
                host);
        }
        xlib_.reparent(display_, child_, host_, 0, 0);
        xlib_.map(display_, child_);
        xlib_.sync(display_, False);
    }

    void follow_host() override { fit(); }

    void take_keyboard() override {
        ignoring_errors([&] {
            xlib_.set_focus(display_, child_, RevertToParent, CurrentTime);
            xlib_.sync(display_, False);
        });
    }

private:
    /// Xlib ends the process at an error, such as a window that has just been hidden.
    template <typename Request>
    void ignoring_errors(const Request& request) {
        const XErrorHandler hosts_own = xlib_.set_error_handler([](Display*, XErrorEvent*) { return 0; });
        request();
        xlib_.set_error_handler(hosts_own);
    }

    bool fit() {
        XWindowAttributes host{};
        ignoring_errors([&] { xlib_.get_attributes(display_, host_, &host); });
        if (host.width <= 0) return false;
        if (const Size size{host.width, host.height}; std::exchange(size_, size) != size) {
            xlib_.resize(display_, child_, size.w, size.h);
            xlib_.sync(display_, False);
        }
        return true;
    }

    Xlib xlib_;
    Display* display_;
    Window child_;
    Window host_;
    Size size_{};
};

}  // namespace

#endif

std::unique_ptr<Embedding> embed([[maybe_unused]] SDL_Window* window, [[maybe_unused]] std::uintptr_t host) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo native{};
    SDL_VERSION(&native.version)
    if (SDL_GetWindowWMInfo(window, &native) == SDL_TRUE && native.subsystem == SDL_SYSWM_X11)
        return std::make_unique<X11Embedding>(native.info.x11.display, native.info.x11.window, host);
#endif
    fail("Config::embed_in works only on X11, and SDL is running on \"{}\"", SDL_GetCurrentVideoDriver());
}

}  // namespace parlor
