#include <algorithm>
#include <iterator>

#include "core/fail.hpp"
#include "parlor/gfx/graphics.hpp"
#include "platform/host.hpp"
#include "platform/sdl_audio.hpp"
#include "platform/sdl_connection.hpp"
#include "platform/sdl_input.hpp"
#include "platform/sdl_locale.hpp"
#include "platform/sdl_pads.hpp"
#include "platform/viewport.hpp"

namespace parlor {
namespace {

using SdlTexture = SdlPointer<SDL_Texture, SDL_DestroyTexture>;

/// The corner's overlay is magnified once for each so many rows of the picture.
constexpr int corner_overlay_room = 360;

template <typename Object>
Object* checked(Object* object, std::string_view job) {
    if (object == nullptr) fail("cannot {}: {}", job, SDL_GetError());
    return object;
}

SDL_Window* create_window(const WindowOptions& options) {
    // Hidden, because making the renderer may replace the native window.
    constexpr Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    return checked(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    options.size.w, options.size.h, flags),
                   "open a window");
}

bool is_fullscreen_shortcut(const SDL_Keysym& key) {
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    return key.scancode == SDL_SCANCODE_F11 || (enter && (key.mod & KMOD_ALT) != 0);
}

class SdlHost final : public Host {
public:
    explicit SdlHost(const WindowOptions& options)
        : options_(options),
          window_(create_window(options)),
          renderer_(checked(SDL_CreateRenderer(window_.get(), -1, options.vsync ? SDL_RENDERER_PRESENTVSYNC : 0),
                            "draw in the window")),
          viewport_(options.scaling, options.canvas, options.size, options.size),
          announced_canvas_(options.canvas) {
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer_.get(), &info);
        vsync_ = (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
        connection_.listen(window_.get(), [this](const SDL_Event& event) { handle(event); });
        if (options.fullscreen) set_fullscreen(true);
        SDL_ShowWindow(window_.get());
        refit(options.canvas);
    }

    void describe(std::vector<Event>& queue) override {
        queue.emplace_back(system_language());
        append_key_labels(queue);
    }

    void poll(std::vector<Event>& queue) override {
        SdlConnection::pump();
        // The window manager can switch too, or refuse to.
        if (fullscreen_ != has_flag(SDL_WINDOW_FULLSCREEN)) {
            fullscreen_ = !fullscreen_;
            events_.emplace_back(FullscreenEvent{fullscreen_});
        }
        std::ranges::move(events_, std::back_inserter(queue));
        events_.clear();
    }

    void present(const Frame& frame, Size canvas) override {
        upload(frame, picture_, SDL_BLENDMODE_NONE);
        refit(canvas);
        const Recti area = viewport_.picture();
        // Pixels stay crisp when magnified. Without the filter, a shrunk picture would lose whole rows, and the strokes
        // of fine text would come out uneven.
        const bool is_shrunk = area.w < frame.size.w || area.h < frame.size.h;
        const bool is_uneven = frame.size != canvas && (area.w % frame.size.w != 0 || area.h % frame.size.h != 0);
        SDL_SetTextureScaleMode(picture_.texture.get(),
                                is_shrunk || is_uneven ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
        SDL_RenderClear(renderer_.get());
        show(picture_, area);
        if (foot_.texture) {
            const int height = foot_.size.h * area.w / foot_.size.w;
            show(foot_, {area.x, area.y + area.h - height, area.w, height});
        }
        if (corner_.texture) {
            const int scale = std::max(area.h / corner_overlay_room, 1);
            show(corner_,
                 {area.x + area.w - corner_.size.w * scale, area.y, corner_.size.w * scale, corner_.size.h * scale});
        }
        SDL_RenderPresent(renderer_.get());
        stale_ = false;
    }

    void set_overlay(const Frame& frame, OverlayPlace place) override {
        upload(frame, place == OverlayPlace::foot ? foot_ : corner_, SDL_BLENDMODE_BLEND);
    }

    void set_text_caret(Rect caret) override {
        const Vec2i top = Vec2i::floor(viewport_.to_window(caret.position()));
        SDL_Rect area{top.x, top.y, 1, Vec2i::floor(viewport_.to_window(caret.end())).y - top.y};
        SDL_SetTextInputRect(&area);
    }

    void rumble(int pad, const Rumble& rumble) override { pads_.rumble(pad, rumble); }

    audio::Devices* audio_devices() override { return &audio_; }

    DisplayStatus display() const override {
        DisplayStatus status{.visible = !has_flag(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN),
                             .stale = stale_,
                             .vsync = vsync_,
                             .picture = viewport_.picture().size()};
        SDL_DisplayMode mode{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
        if (mode.refresh_rate > 0) status.refresh_rate = mode.refresh_rate;
        return status;
    }

    void set_fullscreen(bool fullscreen) override {
        fullscreen_ = fullscreen;
        request_fullscreen(fullscreen);
    }

    std::string clipboard() override {
        const SdlPointer<char, SDL_free> text(SDL_GetClipboardText());
        return text ? text.get() : "";
    }

    void set_clipboard(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }

    void wait(double seconds) override {
        if (events_.empty()) SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000));
    }

    void wake() override {
        SDL_Event nudge{};
        nudge.type = SDL_USEREVENT;
        SDL_PushEvent(&nudge);
    }

private:
    struct Layer {
        SdlTexture texture{};
        Size size{};
    };

    void upload(const Frame& frame, Layer& layer, SDL_BlendMode blend) {
        if (layer.size != frame.size)
            layer = {frame.size == Size{} ? nullptr : make_texture(frame.size, blend), frame.size};
        if (layer.texture) SDL_UpdateTexture(layer.texture.get(), nullptr, frame.pixels, frame.stride * 4);
    }

    void show(const Layer& layer, Recti area) {
        const SDL_Rect target{area.x, area.y, area.w, area.h};
        SDL_RenderCopy(renderer_.get(), layer.texture.get(), nullptr, &target);
    }

    bool has_flag(Uint32 flags) const { return (SDL_GetWindowFlags(window_.get()) & flags) != 0; }

    void request_fullscreen(bool fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_KEYDOWN && is_fullscreen_shortcut(event.key.keysym)) {
            if (event.key.repeat == 0) request_fullscreen(!has_flag(SDL_WINDOW_FULLSCREEN));
            return;
        }
        if (event.type == SDL_WINDOWEVENT) handle_window(event.window);
        if (event.type == SDL_QUIT) events_.emplace_back(QuitEvent{});
        if (event.type == SDL_LOCALECHANGED) events_.emplace_back(system_language());
        if (event.type == SDL_KEYMAPCHANGED) append_key_labels(events_);
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            for (Layer* layer : {&picture_, &foot_, &corner_}) *layer = {};
            stale_ = true;
        }
        input_.handle(event);
        pads_.handle(event);
    }

    void handle_window(const SDL_WindowEvent& event) {
        switch (event.event) {
        case SDL_WINDOWEVENT_CLOSE: events_.emplace_back(QuitEvent{}); break;
        case SDL_WINDOWEVENT_SIZE_CHANGED:
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_RESTORED:
            refit(viewport_.canvas());
            stale_ = true;
            break;
        default: break;
        }
    }

    SdlTexture make_texture(Size size, SDL_BlendMode blend) {
        SdlTexture texture(checked(
            SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, size.w, size.h),
            fmt::format("show a canvas of {}x{}", size.w, size.h)));
        SDL_SetTextureBlendMode(texture.get(), blend);
        return texture;
    }

    /// Places a canvas of that size in the window as it is now.
    void refit(Size canvas) {
        Size window;
        Size pixels;
        SDL_GetWindowSize(window_.get(), &window.w, &window.h);
        SDL_GetRendererOutputSize(renderer_.get(), &pixels.w, &pixels.h);
        viewport_ = Viewport(options_.scaling, canvas, window, pixels);
        input_.update_pointer();

        if (options_.scaling != Scaling::expand) return;
        const Size wanted = expanded_canvas(options_.canvas, pixels);
        if (std::exchange(announced_canvas_, wanted) != wanted) events_.emplace_back(CanvasEvent{wanted});
    }

    WindowOptions options_;
    SdlConnection connection_;
    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
    SdlPointer<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Layer picture_;
    Layer foot_;
    Layer corner_;
    Viewport viewport_;  ///< Of the picture that the player sees.
    Size announced_canvas_;
    std::vector<Event> events_;
    SdlInput input_{events_, viewport_};
    SdlPads pads_{events_};
    SdlAudio audio_;
    bool vsync_ = false;
    bool fullscreen_ = false;  ///< As far as the engine knows.
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Host> open_window(const WindowOptions& options) { return std::make_unique<SdlHost>(options); }

}  // namespace parlor
