#include "platform/sdl_pads.hpp"

#include <algorithm>

namespace parlor {

// Our buttons and axes are numbered as SDL's are.
static_assert(static_cast<int>(PadButton::dpad_right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

SdlPads::SdlPads(std::vector<Event>& queue) : queue_(queue), started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
    open_new_pads();
}

SdlPads::~SdlPads() {
    pads_.clear();
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void SdlPads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: open_new_pads(); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.erase(event.cdevice.which) > 0) queue_.emplace_back(PadEvent{event.cdevice.which, false});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) break;
        queue_.emplace_back(PadButtonEvent{event.cbutton.which, static_cast<PadButton>(event.cbutton.button),
                                           event.type == SDL_CONTROLLERBUTTONDOWN});
        break;
    case SDL_CONTROLLERAXISMOTION:
        queue_.emplace_back(
            PadAxisEvent{event.caxis.which, static_cast<PadAxis>(event.caxis.axis),
                         std::max(static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0f)});
        break;
    default: break;
    }
}

void SdlPads::open_new_pads() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        if (pads_.contains(id) || !SDL_IsGameController(index)) continue;
        if (SDL_GameController* pad = SDL_GameControllerOpen(index)) {
            pads_[id].reset(pad);
            queue_.emplace_back(PadEvent{id, true});
        }
    }
}

}  // namespace parlor
