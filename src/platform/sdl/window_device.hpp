#pragma once

#include <algorithm>

#include "platform/sdl/connection.hpp"
#include "platform/sdl/screen.hpp"
#include "platform/window_device.hpp"

namespace parlor {

class SdlWindowDevice final : public WindowDevice {
public:
    /// The screen must outlive this. An embedded window cannot be moved.
    SdlWindowDevice(Screen& screen, bool is_embedded) : screen_(screen), is_embedded_(is_embedded) {}

    void set_title(const std::string& title) override { SDL_SetWindowTitle(window_, title.c_str()); }
    void set_icon(const Image& icon) override;
    void set_vsync(bool is_on) override { screen_.set_vsync(is_on); }
    void set_cursor(const Image& picture, Vec2i hotspot) override;
    void open_url(const std::string& url) override;
    std::uintptr_t native_handle() const override;
    std::vector<DisplayInfo> displays() const override;
    Recti area() const override;
    int display() const override { return std::max(SDL_GetWindowDisplayIndex(window_), 0); }

    /// Puts the window exactly there, even off the screen.
    void move(Recti area) override;
    /// SDL has one cursor for all windows, so each sets its own again when the mouse or the focus comes to it.
    void restore_cursor() const;
    bool is_relative() const { return mode_ == CursorMode::relative; }

private:
    std::vector<Recti> usable_areas() const override;
    void show_cursor(CursorMode mode, bool is_visible) override;

    Screen& screen_;
    SDL_Window* window_ = screen_.window();
    bool is_embedded_;
    mutable Recti windowed_;  ///< As it was last seen.
    SdlPointer<SDL_Cursor, SDL_FreeCursor> cursor_;
    CursorMode mode_ = CursorMode::free;
    bool is_visible_ = true;
};

}  // namespace parlor
