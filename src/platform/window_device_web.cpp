#include "platform/window_device_web.hpp"

namespace parlor {
namespace {

emscripten::val bytes_for_page(const Image& image) {
    const std::span<const Color> pixels = image.pixels();
    return emscripten::val(
        emscripten::typed_memory_view(pixels.size_bytes(), reinterpret_cast<const std::uint8_t*>(pixels.data())));
}

}  // namespace

void PageWindowDevice::set_icon(const Image& icon) { page_.call<void>("setIcon", bytes_for_page(icon), icon.width()); }

void PageWindowDevice::set_vsync(bool is_on) {
    if (!is_on) cannot("turn vsync off");
}

void PageWindowDevice::set_cursor(const Image& picture, Vec2i hotspot) {
    page_.call<void>("setCursor", bytes_for_page(picture), picture.width(), hotspot.x, hotspot.y);
}

void PageWindowDevice::show_cursor(CursorMode mode, bool is_visible) {
    if (mode == CursorMode::confined) cannot("confine the cursor");
    page_.call<void>("showCursor", is_visible, mode == CursorMode::relative);
}

std::vector<DisplayInfo> PageWindowDevice::displays() const {
    const emscripten::val screen = emscripten::val::global("screen");
    // It has no sizes to offer, since the page sets the game's.
    return {{.name = "Display", .area = {0, 0, screen["width"].as<int>(), screen["height"].as<int>()}}};
}

Recti PageWindowDevice::area() const { return {0, 0, page_["width"].as<int>(), page_["height"].as<int>()}; }

void PageWindowDevice::move(Recti /*area*/) { cannot("move or resize its window"); }

}  // namespace parlor
