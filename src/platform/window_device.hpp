#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "parlor/image/image.hpp"
#include "parlor/platform/desktop.hpp"

namespace parlor {

/// What a game can ask of its window. This base is the window of a headless run: it lies on one imaginary display, and
/// shows nothing.
class WindowDevice {
public:
    explicit WindowDevice(Size size = {1280, 720});
    WindowDevice(const WindowDevice&) = delete;
    WindowDevice& operator=(const WindowDevice&) = delete;
    virtual ~WindowDevice() = default;

    virtual void set_title(const std::string& /*title*/) {}
    virtual void set_icon(const Image& /*icon*/) {}
    virtual void set_vsync(bool /*is_on*/) {}
    virtual void set_cursor(const Image& /*picture*/, Vec2i /*hotspot*/) {}
    virtual void open_url(const std::string& /*url*/) {}
    virtual std::uintptr_t native_handle() const { return 0; }

    /// There is always at least one.
    virtual std::vector<DisplayInfo> displays() const;
    /// Returns where the window is when it is not fullscreen.
    virtual Recti area() const { return area_; }
    virtual int display() const { return 0; }
    /// Moves and resizes the window, as far as the displays have room for it there.
    void place(Recti wanted) { move(fitted_on(usable_areas(), wanted)); }

    void set_cursor_mode(CursorMode mode, bool is_visible);
    /// While the cursor is lent, as to the inspector, it is visible and free whatever the game has asked for.
    void lend_cursor(bool is_lent);

    /// Returns an area that lies wholly on the screens, and is as near as can be to the one that is wanted.
    static Recti fitted_on(std::span<const Recti> screens, Recti wanted);
    /// Returns the sizes to offer on a display: its own modes and the usual ones, if they fit.
    static std::vector<Size> sizes_for(Size display, std::vector<Size> modes = {});

    int frame_cap = 0;  ///< Frames a second; 0 is the display's rate. The host obeys it.

protected:
    /// Returns the part of each display that a window's picture can have.
    virtual std::vector<Recti> usable_areas() const { return {displays().front().area}; }
    virtual void move(Recti area) { area_ = area; }
    virtual void show_cursor(CursorMode /*mode*/, bool /*is_visible*/) {}

private:
    Recti area_;
    CursorMode cursor_mode_ = CursorMode::free;
    bool is_cursor_visible_ = true;
    bool is_cursor_lent_ = false;
};

}  // namespace parlor
