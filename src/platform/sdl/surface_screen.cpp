// Shows the software back end's frames with no GPU, by writing them into the window's own pixels.
#include "core/fail.hpp"
#include "gfx/box.hpp"
#include "platform/frame_scaler.hpp"
#include "platform/sdl/connection.hpp"
#include "platform/sdl/screen.hpp"

namespace parlor {
namespace {

class SurfaceScreen final : public Screen {
public:
    explicit SurfaceScreen(const WindowOptions& options) : window_(create_hidden_window(options)) {
        if (!window_) fail("cannot open a window: {}", SDL_GetError());
    }

    bool has_usual_format() const {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
        return surface != nullptr && surface->format->format == SDL_PIXELFORMAT_RGB888;
    }

    SDL_Window* window() const override { return window_.get(); }
    bool has_vsync() const override { return false; }
    void set_vsync(bool /*is_on*/) override {}

    Size pixels() const override {
        Size size;
        SDL_GetWindowSizeInPixels(window_.get(), &size.w, &size.h);
        return size;
    }

    void start() override { surface_ = has_usual_format() ? SDL_GetWindowSurface(window_.get()) : nullptr; }

    using Screen::show;
    void show(const Frame& frame, Layer layer, Recti area, Sampling sampling) override {
        if (surface_ != nullptr) layer == Layer::picture ? show_picture(frame, area, sampling) : lay_over(frame, area);
    }

    void finish() override {
        if (surface_ != nullptr) SDL_UpdateWindowSurface(window_.get());
    }

private:
    void show_picture(const Frame& frame, Recti area, Sampling sampling) {
        // The window may have shrunk since the picture was placed.
        area = area.intersection({0, 0, surface_->w, surface_->h});
        const detail::Box picture = detail::Box::of(area.x, area.y, area.x + area.w, area.y + area.h);
        for (const detail::Box bar : detail::Box::of(0, 0, surface_->w, surface_->h).without(picture)) {
            const SDL_Rect rect{bar.left, bar.top, bar.width(), bar.height()};
            SDL_FillRect(surface_, &rect, 0);
        }
        const std::ptrdiff_t stride = surface_->pitch / 4;
        scaler_.scale(frame, sampling,
                      {static_cast<std::uint32_t*>(surface_->pixels) + area.y * stride + area.x, area.size(), stride});
    }

    void lay_over(const Frame& frame, Recti area) const {
        const SdlPointer<SDL_Surface, SDL_FreeSurface> overlay(
            SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(frame.pixels), frame.size.w, frame.size.h, 32,
                                               4 * frame.stride, SDL_PIXELFORMAT_RGBA32));
        SDL_Rect target{area.x, area.y, area.w, area.h};
        SDL_BlitScaled(overlay.get(), nullptr, surface_, &target);
    }

    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
    SDL_Surface* surface_ = nullptr;  ///< Of the frame that is being shown.
    FrameScaler scaler_;
};

}  // namespace

std::unique_ptr<Screen> open_surface_screen(const WindowOptions& options) {
    // SDL would otherwise show the surface through the very OpenGL that is too slow.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    auto screen = std::make_unique<SurfaceScreen>(options);
    return screen->has_usual_format() ? std::move(screen) : nullptr;
}

}  // namespace parlor
