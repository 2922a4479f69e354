#include "platform/sdl/window_device.hpp"

#include "core/log.hpp"

namespace parlor {
namespace {

/// The surface refers to the image's pixels, and SDL only reads them.
SdlPointer<SDL_Surface, SDL_FreeSurface> surface_of(const Image& image) {
    return SdlPointer<SDL_Surface, SDL_FreeSurface>(
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(image.pixels().data()), image.width(), image.height(), 32,
                                           4 * image.width(), SDL_PIXELFORMAT_RGBA32));
}

}  // namespace

void SdlWindowDevice::set_icon(const Image& icon) { SDL_SetWindowIcon(window_, surface_of(icon).get()); }

void SdlWindowDevice::set_cursor(const Image& picture, Vec2i hotspot) {
    cursor_.reset(picture.empty() ? nullptr : SDL_CreateColorCursor(surface_of(picture).get(), hotspot.x, hotspot.y));
    restore_cursor();
}

void SdlWindowDevice::show_cursor(CursorMode mode, bool is_visible) {
    mode_ = mode;
    is_visible_ = is_visible;
    SDL_SetWindowMouseGrab(window_, mode == CursorMode::confined ? SDL_TRUE : SDL_FALSE);
    restore_cursor();
}

void SdlWindowDevice::restore_cursor() const {
    if (SDL_Window* const focused = SDL_GetKeyboardFocus(); focused == nullptr || focused == window_)
        SDL_SetRelativeMouseMode(is_relative() ? SDL_TRUE : SDL_FALSE);
    if (SDL_Window* const hovered = SDL_GetMouseFocus(); hovered != nullptr && hovered != window_) return;
    SDL_SetCursor(cursor_ ? cursor_.get() : SDL_GetDefaultCursor());
    SDL_ShowCursor(is_visible_ ? SDL_ENABLE : SDL_DISABLE);
}

void SdlWindowDevice::open_url(const std::string& url) {
    if (SDL_OpenURL(url.c_str()) != 0) warn("{} could not be opened: {}", printable(url), SDL_GetError());
}

std::vector<DisplayInfo> SdlWindowDevice::displays() const {
    std::vector<DisplayInfo> all;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        SDL_Rect bounds{};
        SDL_DisplayMode mode{};
        SDL_GetDisplayBounds(index, &bounds);
        std::vector<Size> modes;
        for (int each = 0; SDL_GetDisplayMode(index, each, &mode) == 0; ++each) modes.push_back({mode.w, mode.h});
        SDL_GetDesktopDisplayMode(index, &mode);
        const char* const name = SDL_GetDisplayName(index);
        all.push_back({.name = printable(name != nullptr ? name : ""),
                       .area = {bounds.x, bounds.y, bounds.w, bounds.h},
                       .refresh_rate = mode.refresh_rate > 0 ? mode.refresh_rate : DisplayInfo().refresh_rate,
                       .sizes = sizes_for({bounds.w, bounds.h}, std::move(modes))});
    }
    return all.empty() ? WindowDevice::displays() : all;
}

std::vector<Recti> SdlWindowDevice::usable_areas() const {
    int title_bar = 0;
    SDL_GetWindowBordersSize(window_, &title_bar, nullptr, nullptr, nullptr);
    std::vector<Recti> areas;
    SDL_Rect room{};
    for (int index = 0; SDL_GetDisplayUsableBounds(index, &room) == 0; ++index)
        areas.push_back({room.x, room.y + title_bar, room.w, std::max(room.h - title_bar, 1)});
    return areas.empty() ? WindowDevice::usable_areas() : areas;
}

Recti SdlWindowDevice::area() const {
    if (windowed_.empty() || (SDL_GetWindowFlags(window_) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) == 0) {
        SDL_GetWindowPosition(window_, &windowed_.x, &windowed_.y);
        SDL_GetWindowSize(window_, &windowed_.w, &windowed_.h);
    }
    return windowed_;
}

void SdlWindowDevice::move(Recti area) {
    if (is_embedded_) return;
    const bool is_fullscreen = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    if (is_fullscreen) SDL_SetWindowFullscreen(window_, 0);
    if ((SDL_GetWindowFlags(window_) & SDL_WINDOW_MAXIMIZED) != 0) SDL_RestoreWindow(window_);
    // SDL allows for the window's frame, whose size it learns from an event.
    SDL_PumpEvents();
    SDL_SetWindowSize(window_, area.w, area.h);
    SDL_SetWindowPosition(window_, area.x, area.y);
    windowed_ = area;
    if (is_fullscreen) SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace parlor
