#pragma once

#include <emscripten/val.h>

#include "platform/window_device.hpp"

namespace parlor {

/// A game's element, as its window. The page's side is in page/window.js.
class PageWindowDevice final : public WindowDevice {
public:
    explicit PageWindowDevice(emscripten::val page_window) : page_(std::move(page_window)) {}

    void set_title(const std::string& title) override { page_.call<void>("setTitle", title); }
    void set_icon(const Image& icon) override;
    void set_vsync(bool is_on) override;
    void set_cursor(const Image& picture, Vec2i hotspot) override;
    void open_url(const std::string& url) override { page_.call<void>("openUrl", url); }
    std::vector<DisplayInfo> displays() const override;
    Recti area() const override;

private:
    void move(Recti area) override;
    void show_cursor(CursorMode mode, bool is_visible) override;
    void cannot(const std::string& what) const { page_.call<void>("cannot", what); }

    emscripten::val page_;
};

}  // namespace parlor
