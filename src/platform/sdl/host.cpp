#include <algorithm>
#include <iterator>
#include <utility>

#include "parlor/gfx/graphics.hpp"
#include "platform/host.hpp"
#include "platform/sdl/audio.hpp"
#include "platform/sdl/connection.hpp"
#include "platform/sdl/embedding.hpp"
#include "platform/sdl/input.hpp"
#include "platform/sdl/locale.hpp"
#include "platform/sdl/pads.hpp"
#include "platform/sdl/screen.hpp"
#include "platform/sdl/window_device.hpp"
#include "platform/viewport.hpp"

namespace parlor {
namespace {

/// A copy of a frame, to lay over those that follow.
class HostOverlay {
public:
    void set(const Frame& source) {
        size_ = source.size;
        pixels_.assign(source.pixels, source.pixels + std::ptrdiff_t{source.stride} * size_.h);
        stride_ = source.stride;
    }

    bool empty() const { return pixels_.empty(); }
    Frame frame() const { return {pixels_.data(), size_, stride_}; }

private:
    std::vector<std::uint32_t> pixels_;
    Size size_{};
    int stride_ = 0;
};

bool is_fullscreen_shortcut(const SDL_Keysym& key) {
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    return key.scancode == SDL_SCANCODE_F11 || (enter && (key.mod & KMOD_ALT) != 0);
}

class SdlHost final : public Host {
public:
    explicit SdlHost(const WindowOptions& options)
        : options_(options),
          connection_(options.embed_in != 0 ? SdlConnection::Need::x11 : SdlConnection::Need::display),
          screen_(options.uses_gpu ? open_gl_screen(options) : open_renderer_screen(options)),
          viewport_(options.scaling, options.canvas, options.size, options.size),
          announced_canvas_(options.canvas) {
        connection_.listen(window_, [this](const SDL_Event& event) { handle(event); });
        if (options.embed_in != 0) {
            embedding_ = embed(window_, options.embed_in);
        } else {
            const Size size = device_.area().size();
            if (options.fullscreen) set_fullscreen(true);
            SDL_ShowWindow(window_);
            // A window manager has put its frame where the window was to be.
            if (options.position && !options.fullscreen)
                return_to({options.position->x, options.position->y, size.w, size.h});
        }
        refit(options.canvas);
    }

    void describe(std::vector<Event>& queue) override {
        queue.emplace_back(system_language());
        append_key_labels(queue);
    }

    void poll(std::vector<Event>& queue) override {
        if (embedding_) embedding_->follow_host();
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
        start_frame(canvas);
        screen_->show(frame, Screen::Layer::picture, viewport_.picture(),
                      viewport_.sampling(frame.size, options_.is_smooth));
        finish_frame();
    }

    void present_from_gpu(GpuFrame frame, Size canvas) override {
        start_frame(canvas);
        screen_->show(frame, viewport_.picture(), viewport_.sampling(frame.size, options_.is_smooth));
        finish_frame();
    }

    std::shared_ptr<Gpu> gpu() const override { return screen_->gpu(); }

    void set_overlay(const Frame& frame, OverlayPlace place) override {
        (place == OverlayPlace::foot ? foot_ : (place == OverlayPlace::corner ? corner_ : whole_)).set(frame);
    }

    void set_text_caret(std::optional<Rect> caret) override {
        if (!caret) return;
        const Vec2i top = Vec2i::floor(viewport_.to_window(caret->position()));
        SDL_Rect area{top.x, top.y, 1, Vec2i::floor(viewport_.to_window(caret->end())).y - top.y};
        SDL_SetTextInputRect(&area);
    }

    void set_wants_text(bool is_wanted) override { connection_.set_wants_text(is_wanted); }

    void rumble(int pad, const Rumble& rumble) override { pads_.rumble(pad, rumble); }

    detail::audio::Devices* audio_devices() override { return &audio_; }

    DisplayStatus display() const override {
        DisplayStatus status{.visible = !has_flag(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN),
                             .stale = stale_,
                             .vsync = screen_->has_vsync(),
                             .picture = viewport_.picture().size(),
                             .has_focus = has_flag(SDL_WINDOW_INPUT_FOCUS)};
        SDL_DisplayMode mode{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
        if (mode.refresh_rate > 0) status.refresh_rate = mode.refresh_rate;
        // With a cap, the loop paces itself as it would on a display of that rate.
        if (device_.frame_cap > 0 && (!status.vsync || device_.frame_cap < status.refresh_rate)) {
            status.refresh_rate = device_.frame_cap;
            status.vsync = false;
        }
        return status;
    }

    void set_fullscreen(bool fullscreen) override {
        fullscreen_ = fullscreen;
        request_fullscreen(fullscreen);
    }

    WindowDevice& window() override { return device_; }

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
    /// Puts the window exactly where it was, unless no display is there any more.
    void return_to(Recti area) {
        const auto shows_it = [&](const DisplayInfo& each) { return !each.area.intersection(area).empty(); };
        std::ranges::any_of(device_.displays(), shows_it) ? device_.move(area) : device_.place(area);
    }

    void start_frame(Size canvas) {
        refit(canvas);
        screen_->start();
    }

    void finish_frame() {
        const Frame foot = foot_.frame();
        const Frame corner = corner_.frame();
        if (!whole_.empty()) screen_->show(whole_.frame(), Screen::Layer::whole, viewport_.picture(), {});
        if (!foot_.empty()) screen_->show(foot, Screen::Layer::foot, viewport_.foot_area(foot.size), {});
        if (!corner_.empty()) screen_->show(corner, Screen::Layer::corner, viewport_.corner_area(corner.size), {});
        screen_->finish();
        stale_ = false;
    }

    bool has_flag(Uint32 flags) const { return (SDL_GetWindowFlags(window_) & flags) != 0; }

    void request_fullscreen(bool fullscreen) {
        // The device remembers its area for as long as the window is fullscreen.
        device_.area();
        if (!embedding_) SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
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
            screen_->reset();
            stale_ = true;
        }
        if (event.type == SDL_MOUSEBUTTONDOWN && embedding_) embedding_->take_keyboard();
        input_.is_relative = device_.is_relative();
        input_.handle(event);
        pads_.handle(event);
    }

    void handle_window(const SDL_WindowEvent& event) {
        switch (event.event) {
        case SDL_WINDOWEVENT_CLOSE: events_.emplace_back(QuitEvent{}); break;
        case SDL_WINDOWEVENT_ENTER:
        case SDL_WINDOWEVENT_FOCUS_GAINED: device_.restore_cursor(); break;
        case SDL_WINDOWEVENT_SIZE_CHANGED:
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_RESTORED:
            refit(viewport_.canvas());
            stale_ = true;
            break;
        default: break;
        }
    }

    /// Places a canvas of that size in the window as it is now.
    void refit(Size canvas) {
        Size window;
        const Size pixels = screen_->pixels();
        SDL_GetWindowSize(window_, &window.w, &window.h);
        viewport_ = Viewport(options_.scaling, canvas, window, pixels);
        input_.update_pointer();

        if (options_.scaling != Scaling::expand) return;
        const Size wanted = expanded_canvas(options_.canvas, pixels);
        if (std::exchange(announced_canvas_, wanted) != wanted) events_.emplace_back(CanvasEvent{wanted});
    }

    WindowOptions options_;
    SdlConnection connection_;
    std::unique_ptr<Screen> screen_;
    SDL_Window* window_ = screen_->window();
    SdlWindowDevice device_{*screen_, options_.embed_in != 0};
    std::unique_ptr<Embedding> embedding_;
    HostOverlay whole_;
    HostOverlay foot_;
    HostOverlay corner_;
    Viewport viewport_;  ///< Of the picture that the player sees.
    Size announced_canvas_;
    std::vector<Event> events_;
    SdlInput input_{events_, viewport_};
    SdlPads pads_{events_};
    SdlAudio audio_;
    bool fullscreen_ = false;  ///< As far as the engine knows.
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Host> open_window(const WindowOptions& options) { return std::make_unique<SdlHost>(options); }

}  // namespace parlor
