#include "platform/window_device.hpp"

#include <algorithm>
#include <utility>

namespace parlor {
namespace {

constexpr Size imaginary_display{1920, 1080};

}  // namespace

WindowDevice::WindowDevice(Size size)
    : area_{(imaginary_display.w - size.w) / 2, (imaginary_display.h - size.h) / 2, size.w, size.h} {}

std::vector<DisplayInfo> WindowDevice::displays() const {
    return {{.name = "Display", .area = Recti::of(imaginary_display), .sizes = sizes_for(imaginary_display)}};
}

void WindowDevice::set_cursor_mode(CursorMode mode, bool is_visible) {
    cursor_mode_ = mode;
    is_cursor_visible_ = is_visible;
    is_cursor_lent_ ? show_cursor(CursorMode::free, true) : show_cursor(mode, is_visible);
}

void WindowDevice::lend_cursor(bool is_lent) {
    if (std::exchange(is_cursor_lent_, is_lent) != is_lent) set_cursor_mode(cursor_mode_, is_cursor_visible_);
}

Recti WindowDevice::fitted_on(std::span<const Recti> screens, Recti wanted) {
    const auto overlap = [&](Recti screen) {
        const Recti common = screen.intersection(wanted);
        return common.empty() ? 0 : std::int64_t{common.w} * common.h;
    };
    std::int64_t covered = 0;
    for (const Recti screen : screens) covered += overlap(screen);
    // A window may lie across two displays.
    if (covered == std::int64_t{wanted.w} * wanted.h) return wanted;

    const Recti screen = *std::ranges::max_element(screens, {}, overlap);
    const Size size{std::min(wanted.w, screen.w), std::min(wanted.h, screen.h)};
    if (covered == 0) return {screen.x + (screen.w - size.w) / 2, screen.y + (screen.h - size.h) / 2, size.w, size.h};
    return {std::clamp(wanted.x, screen.x, screen.end().x - size.w),
            std::clamp(wanted.y, screen.y, screen.end().y - size.h), size.w, size.h};
}

std::vector<Size> WindowDevice::sizes_for(Size display, std::vector<Size> modes) {
    modes.insert(modes.end(), {display, {640, 360}, {960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}});
    std::erase_if(modes, [&](Size each) { return each.w > display.w || each.h > display.h; });
    std::ranges::sort(modes, {}, [](Size each) { return std::pair(each.w, each.h); });
    modes.erase(std::ranges::unique(modes).begin(), modes.end());
    return modes;
}

}  // namespace parlor
