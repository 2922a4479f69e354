#pragma once

#include <memory>
#include <string>
#include <vector>

#include "audio/devices.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/input/player.hpp"
#include "parlor/platform/scaling.hpp"

namespace parlor {

struct DisplayStatus {
    bool visible = true;       ///< False while minimised.
    bool stale = false;        ///< The window needs a frame, even if the game has not changed.
    bool vsync = false;        ///< `present` claims to wait for the display. It may not.
    double refresh_rate = 60;  ///< Hertz; may be rounded to a whole number.
    Size picture{};            ///< The screen's pixels that the canvas takes up.
};

enum class OverlayPlace {
    foot,    ///< Stretched across the bottom.
    corner,  ///< At the top right, at a whole scale that suits the window.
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
    /// From now on, lays this over each frame, outside what the game drew. An empty one hides it.
    virtual void set_overlay(const Frame&, OverlayPlace) {}
    /// Where an input method should show its candidates, in canvas units.
    virtual void set_text_caret(Rect) {}
    /// The pad is as events name it.
    virtual void rumble(int /*pad*/, const Rumble&) {}
    /// Null if it has none.
    virtual audio::Devices* audio_devices() { return nullptr; }
    virtual DisplayStatus display() const = 0;
    virtual void set_fullscreen(bool fullscreen) = 0;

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

private:
    std::string clipboard_;
};

struct WindowOptions {
    std::string title{};
    Size size{};    ///< In the desktop's units.
    Size canvas{};  ///< With Scaling::expand, the smallest that it gets.
    Scaling scaling = Scaling::whole;
    bool fullscreen = false;
    bool vsync = true;
};

/// A host with no devices.
std::unique_ptr<Host> open_headless();
/// Throws if there is no display. All windows belong to the main thread.
std::unique_ptr<Host> open_window(const WindowOptions& options);

}  // namespace parlor
