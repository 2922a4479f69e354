#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "parlor/platform/desktop.hpp"

namespace parlor {

class Context;
class FileSystem;
class Image;

namespace detail {
/// Returns the one image that `parlor_add_game` was given as its ICON. It is null if there is none.
extern std::shared_ptr<const FileSystem> (*program_icon)();
}  // namespace detail

/// A handle to a game's window, from `ctx.window()`. Lengths are in the desktop's units. A change takes effect when the
/// tick ends, and throws in `draw`. A replay does not change the viewer's window.
class GameWindow {
public:
    static constexpr int max_cursor_side = 128;  ///< The longest side of a cursor's picture, in pixels.
    static constexpr int max_icon_side = 1024;   ///< The longest side of an icon, in pixels.

    void set_title(std::string_view title) const;
    /// Gives the window an icon. Throws if the image is empty, or has a side over `max_icon_side`.
    void set_icon(const Image& icon) const;

    /// Returns the window's position and size on the desktop, or while it is fullscreen, those that it will go back to.
    /// A change shows here in a later tick. The first call of `area`, `display` or `displays` must not be in `draw`.
    Recti area() const;
    /// Moves and resizes the window, as to a saved `area()`. An area that does not fit the displays is moved onto one.
    void set_area(Recti area) const;
    /// Resizes the window about its centre, and keeps it on a display. Throws unless each side is from 1 to 16,384.
    void set_size(Size size) const;

    /// Lists the displays. A headless run and an online match see one of 1920x1080.
    std::vector<DisplayInfo> displays() const;
    /// Returns the index in `displays()` of the display that the window is on.
    int display() const;
    /// Centres the window on a display, whether or not it is fullscreen. An index that is out of range counts as 0.
    void set_display(int index) const;

    /// Sets whether each frame waits for the display.
    void set_vsync(bool is_on) const;
    /// Limits the frames to that many a second, and leaves the tick rate alone. 0 means the display's rate. Throws
    /// unless the number is from 0 to 1,000.
    void set_frame_cap(int frames_a_second) const;
    /// Sets whether ticks and sound stop while the game lacks the focus, as `Config::pause_without_focus` does.
    void set_pause_without_focus(bool pauses) const;

    void set_cursor_visible(bool is_visible) const;
    /// Gives the cursor a picture, in the desktop's units. `hotspot` is the pixel that points. An empty image brings
    /// back the arrow. Throws if a side is over `max_cursor_side`, or if the hotspot is outside the picture.
    void set_cursor(const Image& picture, Vec2i hotspot = {}) const;
    /// Frees the mouse, confines it to the window, or captures it for relative motion.
    void set_cursor_mode(CursorMode mode) const;

    /// Opens a page in the player's browser. Throws unless the URL starts with http:// or https://, and has no space,
    /// quote, backslash or control character. A headless run, a script and a monkey open nothing.
    void open_url(std::string_view url) const;
    /// Returns the window's HWND, X11 Window, wl_surface* or NSWindow*, for a store's SDK, or 0 if there is none. It
    /// differs from run to run, so the game's logic must not depend on it.
    std::uintptr_t native_handle() const;

private:
    friend Context;
    GameWindow(Context& context, int player) : context_(&context), player_(player) {}

    Context* context_;
    int player_;
};

}  // namespace parlor
