#include "platform/sdl/gpu.hpp"

#include <utility>

#include "core/fail.hpp"
#include "gfx/gl/presenter.hpp"
#include "parlor/platform/gpu.hpp"
#include "platform/sdl/egl_reset.hpp"
#include "platform/sdl/screen.hpp"
#include "platform/system/sanitizer.hpp"

namespace parlor {
namespace {

class GlScreen final : public Screen {
public:
    explicit GlScreen(const WindowOptions& options)
        : gpu_(std::make_shared<SdlGpu>(options, SdlConnection::Need::display)) {}

    SDL_Window* window() const override { return gpu_->window(); }
    bool has_vsync() const override { return gpu_->has_vsync(); }
    void set_vsync(bool is_on) override { gpu_->set_vsync(is_on); }
    std::shared_ptr<Gpu> gpu() const override { return gpu_; }

    Size pixels() const override {
        Size size;
        SDL_GL_GetDrawableSize(window(), &size.w, &size.h);
        return size;
    }

    void start() override { presenter_.start(pixels()); }
    void show(const Frame& frame, Layer, Recti area, Sampling sampling) override {
        presenter_.show(frame, area, sampling);
    }
    void show(GpuFrame frame, Recti area, Sampling sampling) override { presenter_.show(frame, area, sampling); }
    void finish() override { SDL_GL_SwapWindow(window()); }

private:
    std::shared_ptr<SdlGpu> gpu_;
    detail::gl::Presenter presenter_{*gpu_};
};

}  // namespace

SdlGpu::SdlGpu(const WindowOptions& options, SdlConnection::Need need)
    : connection_(need), wants_vsync_(options.vsync), is_guest_(options.embed_in != 0) {
    std::string reasons;
    for (const Version& version : {Version{"OpenGL 3.3", SDL_GL_CONTEXT_PROFILE_CORE, 3},
                                   Version{"OpenGL ES 3.0", SDL_GL_CONTEXT_PROFILE_ES, 0}}) {
        version_ = version;
        // The version can decide which library makes the window's surface, so each gets a window.
        window_.reset();
        ask_for_version();
        window_.reset(create_hidden_window(options, SDL_WINDOW_OPENGL));
        SDL_GL_ResetAttributes();
        try {
            if (!window_) throw Error(SDL_GetError());
            enter();
            return;
        } catch (const Error& error) {
            reasons += fmt::format("\n  {}: {}", version.name, error.what());
        }
    }
    throw NoGpu(fmt::format("on SDL's \"{}\" driver,{}", SDL_GetCurrentVideoDriver(), reasons));
}

SdlGpu::~SdlGpu() { destroy_context(); }

void SdlGpu::ask_for_version() const {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, version_.profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version_.minor);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

void SdlGpu::create_context() {
    ask_for_version();
    for (const int on_reset : {SDL_GL_CONTEXT_RESET_LOSE_CONTEXT, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION}) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, on_reset);
        if (context_ == nullptr) context_ = SDL_GL_CreateContext(window_.get());
    }
    // SDL's own renderer, in another window, reads the same settings.
    SDL_GL_ResetAttributes();
    if (context_ == nullptr) fail("no context could be made ({})", SDL_GetError());

    const bool is_es = version_.profile == SDL_GL_CONTEXT_PROFILE_ES;
    // To SDL, an EGL context is just its handle, so one of ours can take its place.
    if (SDL_GLContext better = create_egl_context_with_reset_notice(context_, is_es, version_.minor)) {
        const bool works = SDL_GL_MakeCurrent(window_.get(), better) == 0;
        SDL_GL_DeleteContext(works ? std::exchange(context_, better) : better);
        SDL_GL_MakeCurrent(window_.get(), context_);
    }

    has_vsync_ = SDL_GL_SetSwapInterval(wants_vsync_ ? 1 : 0) == 0 && wants_vsync_;
    if (SDL_GL_ExtensionSupported(is_es ? "GL_EXT_robustness" : "GL_ARB_robustness") == SDL_TRUE) {
        reset_status_ = reinterpret_cast<unsigned (*)()>(
            find_function(is_es ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB"));
    }
}

void SdlGpu::set_vsync(bool is_on) {
    wants_vsync_ = is_on;
    if (context_ != nullptr && SDL_GL_MakeCurrent(window_.get(), context_) == 0)
        has_vsync_ = SDL_GL_SetSwapInterval(is_on ? 1 : 0) == 0 && is_on;
}

bool SdlGpu::make_current() {
    if (context_ == nullptr) return false;
    if (is_guest_) forget_gl_context();
    if (SDL_GL_MakeCurrent(window_.get(), context_) == 0 && (reset_status_ == nullptr || reset_status_() == 0))
        return true;
    // A reset is told only once.
    destroy_context();
    return false;
}

void SdlGpu::destroy_context() {
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    context_ = nullptr;
    reset_status_ = nullptr;
}

std::unique_ptr<Screen> open_gl_screen(const WindowOptions& options) { return std::make_unique<GlScreen>(options); }

std::shared_ptr<Gpu> open_gpu() {
    return std::make_shared<SdlGpu>(WindowOptions{.size = {1, 1}, .vsync = false}, SdlConnection::Need::gpu_alone);
}

}  // namespace parlor

#if defined(PARLOR_ASAN) && defined(__linux__)
// What a graphics driver keeps for the life of the process would look leaked once the driver was unloaded.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }
#endif
