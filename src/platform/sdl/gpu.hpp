#pragma once

#include "gfx/gl/gpu.hpp"
#include "platform/host.hpp"
#include "platform/sdl/connection.hpp"

namespace parlor {

/// An OpenGL context, and the hidden window that it starts with.
class SdlGpu final : public Gpu {
public:
    /// Throws, with each attempt's reason.
    SdlGpu(const WindowOptions& options, SdlConnection::Need need);
    ~SdlGpu() override;

    SDL_Window* window() const { return window_.get(); }
    bool has_vsync() const { return has_vsync_; }
    void set_vsync(bool is_on);
    void destroy_context() override;

private:
    struct Version {
        const char* name;
        SDL_GLprofile profile;
        int minor;
    };

    bool make_current() override;
    void create_context() override;
    void* find_function(const char* name) override { return SDL_GL_GetProcAddress(name); }
    void ask_for_version() const;

    SdlConnection connection_;
    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
    Version version_{};
    SDL_GLContext context_ = nullptr;
    unsigned (*reset_status_)() = nullptr;  ///< Null where the driver cannot tell of a reset.
    bool wants_vsync_;
    bool has_vsync_ = false;
    bool is_guest_;
};

}  // namespace parlor
