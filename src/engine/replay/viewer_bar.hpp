#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "parlor/gfx/graphics.hpp"
#include "parlor/text/font.hpp"

namespace parlor::replay {

struct ViewerStatus {
    std::int64_t tick = 0;
    std::int64_t ticks = 0;
    int tick_rate = 60;
    float speed = 1;
    std::string_view state{};
    std::string_view notice{};  ///< Shown in place of the keys.
};

/// The timeline at the foot of a replay's window. It has pixels of its own, so it is in no capture or hash.
class ViewerBar {
public:
    /// `picture` is the size on the screen of the frame that it will lie on.
    void draw(const ViewerStatus& status, Size picture);
    void hide() { is_shown_ = false; }
    /// Empty while it is hidden.
    Frame frame() const { return is_shown_ ? gfx_.frame() : Frame{}; }
    /// Returns whether a point, in fractions of the picture, is on the bar.
    bool contains(Vec2 point) const { return is_shown_ && point.y >= top_ && point.y <= 1; }
    /// Returns how much of the picture's height it covers.
    float share_of_height() const { return is_shown_ ? 1 - top_ : 0; }
    /// Returns how far along the timeline such a point is, from 0 to 1.
    double share_at(Vec2 point) const;

    /// A black frame, to lie on when the game has none.
    Frame blank(Size size);

private:
    Graphics gfx_{{.threads = 1}};
    Font font_ = Font::builtin(gfx_);
    bool is_shown_ = false;
    float top_ = 1;  ///< In fractions of the picture.
    std::vector<std::uint32_t> black_;
};

}  // namespace parlor::replay
