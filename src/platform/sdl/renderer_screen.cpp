// Shows the software back end's frames through whichever renderer SDL has.
#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/fail.hpp"
#include "platform/sdl/connection.hpp"
#include "platform/sdl/screen.hpp"

namespace parlor {
namespace {

template <typename Object>
Object* checked(Object* object, std::string_view job) {
    if (object == nullptr) fail("cannot {}: {}", job, SDL_GetError());
    return object;
}

/// Windows lets a window open with its title bar above the screen, as 1280x720 would on a laptop that scales by 150%.
Size size_to_open(Size wanted) {
    constexpr int frame_points = 40;
    SDL_Rect room{};
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "windows" || SDL_GetDisplayUsableBounds(0, &room) != 0)
        return wanted;
    return {std::min(wanted.w, room.w), std::min(wanted.h, room.h - frame_points)};
}

class RendererScreen final : public Screen {
public:
    explicit RendererScreen(const WindowOptions& options)
        : window_(checked(create_hidden_window(options), "open a window")),
          renderer_(checked(SDL_CreateRenderer(window_.get(), -1, options.vsync ? SDL_RENDERER_PRESENTVSYNC : 0),
                            "draw in the window")),
          is_guest_(options.embed_in != 0) {
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer_.get(), &info);
        has_vsync_ = (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    }

    /// Whether the renderer runs on the processor, as SDL's own does, and as OpenGL does where it has no GPU.
    bool is_emulated() const {
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer_.get(), &info);
        if ((info.flags & SDL_RENDERER_SOFTWARE) != 0) return true;
        if (!std::string_view(info.name).starts_with("opengl") || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr)
            return false;
        constexpr unsigned gl_renderer = 0x1f01;
        const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
        const char* const name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
        return name != nullptr &&
               (std::string_view(name).starts_with("llvmpipe") || std::string_view(name).starts_with("softpipe"));
    }

    SDL_Window* window() const override { return window_.get(); }
    bool has_vsync() const override { return has_vsync_; }
    void set_vsync(bool is_on) override {
        has_vsync_ = SDL_RenderSetVSync(renderer_.get(), is_on ? 1 : 0) == 0 && is_on;
    }

    Size pixels() const override {
        Size size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.w, &size.h);
        return size;
    }

    void start() override {
        if (is_guest_) forget_gl_context();
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
        SDL_RenderClear(renderer_.get());
    }

    using Screen::show;
    void show(const Frame& frame, Layer layer, Recti area, Sampling sampling) override {
        Sheet& sheet = sheets_[static_cast<std::size_t>(layer)];
        if (sheet.size != frame.size) sheet = make_sheet(frame.size, layer);
        SDL_UpdateTexture(sheet.texture.get(), nullptr, frame.pixels, frame.stride * 4);
        SDL_Texture* shown = sheet.texture.get();
        if (sampling.magnification != Vec2i{1, 1}) shown = magnified(sheet, sampling.magnification);
        SDL_SetTextureScaleMode(shown, sampling.is_filtered ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        const SDL_Rect target{area.x, area.y, area.w, area.h};
        SDL_RenderCopy(renderer_.get(), shown, nullptr, &target);
    }

    void finish() override { SDL_RenderPresent(renderer_.get()); }
    void reset() override {
        sheets_ = {};
        magnified_ = {};
    }

private:
    struct Sheet {
        SdlPointer<SDL_Texture, SDL_DestroyTexture> texture;
        Size size;
    };

    Sheet make_sheet(Size size, Layer layer) {
        SDL_Texture* texture = checked(
            SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, size.w, size.h),
            fmt::format("show a canvas of {}x{}", size.w, size.h));
        SDL_SetTextureBlendMode(texture, layer == Layer::picture ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        return {SdlPointer<SDL_Texture, SDL_DestroyTexture>(texture), size};
    }

    /// Returns a copy of a sheet that is magnified with no filtering; or the sheet itself, if that would be too large.
    SDL_Texture* magnified(const Sheet& sheet, Vec2i factor) {
        const Size size{sheet.size.w * factor.x, sheet.size.h * factor.y};
        if (std::exchange(magnified_.size, size) != size) {
            // The window's own format spares the software renderer a conversion of every pixel.
            magnified_.texture.reset(SDL_CreateTexture(renderer_.get(), SDL_GetWindowPixelFormat(window_.get()),
                                                       SDL_TEXTUREACCESS_TARGET, size.w, size.h));
        }
        if (!magnified_.texture) return sheet.texture.get();
        SDL_SetTextureScaleMode(sheet.texture.get(), SDL_ScaleModeNearest);
        SDL_SetRenderTarget(renderer_.get(), magnified_.texture.get());
        SDL_RenderCopy(renderer_.get(), sheet.texture.get(), nullptr, nullptr);
        SDL_SetRenderTarget(renderer_.get(), nullptr);
        return magnified_.texture.get();
    }

    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
    SdlPointer<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::array<Sheet, 4> sheets_{};
    Sheet magnified_{};
    bool is_guest_;
    bool has_vsync_ = false;
};

}  // namespace

SDL_Window* create_hidden_window(const WindowOptions& options, Uint32 more_flags) {
    // Hidden, because making a renderer may replace the native window.
    constexpr Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    const Size size = size_to_open(options.size);
    const Vec2i at = options.position.value_or(Vec2i{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED});
    return SDL_CreateWindow(options.title.c_str(), at.x, at.y, size.w, size.h, flags | more_flags);
}

std::unique_ptr<Screen> open_renderer_screen(const WindowOptions& options) {
    auto screen = std::make_unique<RendererScreen>(options);
    // Only these two drivers show a window's own pixels with no renderer.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver != "x11" && driver != "windows") || !screen->is_emulated()) return screen;
    std::unique_ptr<Screen> plain = open_surface_screen(options);
    return plain ? std::move(plain) : std::move(screen);
}

}  // namespace parlor
