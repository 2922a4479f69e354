#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audio/devices.hpp"
#include "gfx/gl/gpu.hpp"
#include "parlor/core/error.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/input/player.hpp"
#include "parlor/platform/scaling.hpp"
#include "platform/standing_events.hpp"
#include "platform/window_device.hpp"

namespace parlor {

struct DisplayStatus {
    bool visible = true;         ///< False while minimised.
    bool stale = false;          ///< The window needs a frame, even if the game has not changed.
    bool vsync = false;          ///< `present` claims to wait for the display. It may not.
    double refresh_rate = 60;    ///< Hertz; may be rounded to a whole number.
    Size picture{};              ///< The screen's pixels that the canvas takes up.
    bool is_hidden_tab = false;  ///< The game is in a web page that nobody can see or use.
    bool has_focus = true;
};

enum class OverlayPlace {
    foot,    ///< Stretched across the bottom.
    corner,  ///< At the top right, at a whole scale that suits the window.
    whole,   ///< Stretched over the picture, beneath the other two.
};

/// The outside world, as an engine sees it: a source of events, a place for frames, and a clock.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Appends what a game must know before it starts: the language, and the keys' labels.
    virtual void describe(std::vector<Event>&) {}
    /// Appends what has happened since the last call.
    virtual void poll(std::vector<Event>& queue) = 0;
    /// The frame may be finer than the canvas, in whose units pointers are reported.
    virtual void present(const Frame& frame, Size canvas) = 0;
    /// The same for one that `gpu()` drew.
    virtual void present_from_gpu(GpuFrame, Size /*canvas*/) {}
    /// Null if the game is to draw in software.
    virtual std::shared_ptr<Gpu> gpu() const { return nullptr; }
    /// From now on, lays this over each frame, outside what the game drew. An empty one hides it.
    virtual void set_overlay(const Frame&, OverlayPlace) {}
    /// Where an input method should show its candidates, in canvas units; nothing while no text is being typed.
    virtual void set_text_caret(std::optional<Rect>) {}
    /// Whether anything reads typed text. While nothing does, an input method must leave the letter keys to the game.
    virtual void set_wants_text(bool) {}
    /// Whether an action is bound to Tab, which a web page otherwise uses to move its own focus.
    virtual void set_wants_tab(bool) {}
    /// Lets on-screen controls ask whether a widget lies under a point of the canvas. It may be empty.
    virtual void set_widget_test(const std::function<bool(Vec2)>&) {}
    /// For on-screen controls of the host's own, which are those of a phone.
    virtual void set_control_labels(const std::map<std::string, std::string>&) {}
    /// The pad is as events name it.
    virtual void rumble(int /*pad*/, const Rumble&) {}
    /// A hidden tab gets no frames. While this is on, each message from the network gives it a turn instead.
    virtual void set_runs_while_hidden(bool) {}
    /// Null if it has none.
    virtual detail::audio::Devices* audio_devices() { return nullptr; }
    virtual DisplayStatus display() const = 0;
    virtual void set_fullscreen(bool fullscreen) = 0;
    virtual WindowDevice& window() { return imaginary_window_; }

    /// A host with no window has a clipboard of its own.
    virtual std::string clipboard() { return clipboard_; }
    virtual void set_clipboard(const std::string& text) { clipboard_ = text; }

    /// Seconds since some fixed moment.
    virtual double now() const;
    virtual void sleep(double seconds);
    /// Sleeps, but returns as soon as `poll` may have something, or `wake` is called.
    virtual void wait(double seconds) = 0;
    /// Safe from any thread.
    virtual void wake() = 0;

    detail::StandingEvents standing_events;  ///< Whoever calls `poll` keeps this up to date.

private:
    std::string clipboard_;
    WindowDevice imaginary_window_;
};

class NoGpu : public Error {
public:
    explicit NoGpu(const std::string& why)
        : Error("the GPU cannot be had: " + why + "\nRun with --backend software, or set Backend::prefer_gpu."),
          reason(why) {}

    std::string reason;
};

struct WindowOptions {
    std::string title{};
    Size size{};    ///< In the desktop's units.
    Size canvas{};  ///< With Scaling::expand, the smallest that it gets.
    Scaling scaling = Scaling::whole;
    bool fullscreen = false;
    bool vsync = true;
    bool uses_gpu = false;
    std::uintptr_t embed_in = 0;
    bool is_smooth = false;           ///< Its frames are filtered whenever they are scaled.
    std::optional<Vec2i> position{};  ///< By default it is centred.
};

/// A host with no devices, but for the GPU if it is given one.
std::unique_ptr<Host> open_headless(std::shared_ptr<Gpu> gpu = nullptr, Size window = {1280, 720});
/// Throws if there is no display, or no GPU that it should use. All windows belong to the main thread.
std::unique_ptr<Host> open_window(const WindowOptions& options);

}  // namespace parlor
