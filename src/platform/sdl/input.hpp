#pragma once

#include <SDL.h>

#include <optional>
#include <utility>
#include <vector>

#include "parlor/input/event.hpp"
#include "platform/viewport.hpp"

namespace parlor {

/// Turns one window's SDL events for keys, text, the mouse and fingers into ours.
class SdlInput {
public:
    SdlInput(std::vector<Event>& queue, const Viewport& viewport) : queue_(queue), viewport_(viewport) {}

    void handle(const SDL_Event& event);
    /// To call when the viewport changes: a mouse that is still is then over another part of the canvas.
    void update_pointer();

    bool is_relative = false;  ///< The pointer then follows the mouse's motion, past the window's edges.

private:
    using Touch = std::pair<SDL_TouchID, SDL_FingerID>;

    void on_key(const SDL_KeyboardEvent& event);
    void on_button(const SDL_MouseButtonEvent& event);
    void on_finger(const SDL_TouchFingerEvent& event);
    void move_mouse(Vec2i position);

    std::vector<Event>& queue_;
    const Viewport& viewport_;
    std::optional<Vec2i> mouse_;                 ///< In the window.
    Vec2 pointer_;                               ///< On the canvas, as last reported.
    std::vector<std::optional<Touch>> fingers_;  ///< By the small ids that we give them.
};

}  // namespace parlor
