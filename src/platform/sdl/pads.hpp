#pragma once

#include <map>
#include <vector>

#include "parlor/input/player.hpp"
#include "platform/sdl/connection.hpp"

namespace parlor {

/// Keeps every gamepad open, and turns their SDL events into ours.
class SdlPads {
public:
    /// Announces the pads that are plugged in already.
    explicit SdlPads(std::vector<Event>& queue);
    SdlPads(const SdlPads&) = delete;
    SdlPads& operator=(const SdlPads&) = delete;
    ~SdlPads();

    void handle(const SDL_Event& event);
    void rumble(int pad, const Rumble& rumble);

private:
    void open_new_pads();

    std::vector<Event>& queue_;
    bool started_;  ///< A machine that cannot have pads can still play.
    std::map<SDL_JoystickID, SdlPointer<SDL_GameController, SDL_GameControllerClose>> pads_;
};

}  // namespace parlor
