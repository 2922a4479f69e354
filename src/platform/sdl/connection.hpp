#pragma once

#include <SDL.h>

#include <functional>
#include <memory>

namespace parlor {

template <auto Destroy>
struct SdlDeleter {
    void operator()(auto* object) const { Destroy(object); }
};

template <typename Object, auto Destroy>
using SdlPointer = std::unique_ptr<Object, SdlDeleter<Destroy>>;

/// Makes SDL set the next OpenGL context in earnest. A host program may have set its own behind SDL's back.
inline void forget_gl_context() { SDL_GL_MakeCurrent(nullptr, nullptr); }

/// One window's share of SDL, which has a single event queue for the whole process.
class SdlConnection {
public:
    enum class Need {
        display,
        x11,        ///< A display, through X11 even on a Wayland desktop.
        gpu_alone,  ///< SDL's offscreen driver will do.
    };

    /// Starts SDL if this is the first, and otherwise takes the driver that is running. Throws if that will not do.
    explicit SdlConnection(Need need);
    SdlConnection(const SdlConnection&) = delete;
    SdlConnection& operator=(const SdlConnection&) = delete;
    ~SdlConnection();

    /// From now on, `handler` gets the events of that window, and those of no window.
    void listen(SDL_Window* window, std::function<void(const SDL_Event&)> handler);

    /// SDL's text input, and with it any input method, is on only while the window that has the keyboard wants it.
    void set_wants_text(bool is_wanted);

    /// Hands each waiting event to the connections that it is for.
    static void pump();

private:
    static void update_text_input();

    Uint32 window_id_ = 0;
    bool wants_text_ = false;
    std::function<void(const SDL_Event&)> handler_;
};

}  // namespace parlor
