#include "platform/sdl/pads.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "input/analog_buttons.hpp"

namespace parlor {

// Our buttons and axes are numbered as SDL's are.
static_assert(static_cast<int>(PadButton::dpad_right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

namespace {

PadAbilities abilities_of(SDL_GameController* pad) {
    const char* name = SDL_GameControllerName(pad);
    PadAbilities abilities{name != nullptr ? name : "", 0, 0, SDL_GameControllerHasRumble(pad) == SDL_TRUE};
    const auto add_button = [&](auto button) { abilities.buttons |= 1u << static_cast<int>(button); };
    for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++button) {
        if (SDL_GameControllerHasButton(pad, static_cast<SDL_GameControllerButton>(button))) add_button(button);
    }
    for (const AnalogButton& analog : analog_buttons) {
        if (!SDL_GameControllerHasAxis(pad, static_cast<SDL_GameControllerAxis>(analog.axis))) continue;
        abilities.axes |= 1u << static_cast<int>(analog.axis);
        add_button(analog.button);
    }
    return abilities;
}

/// Its model, and its serial number if it tells that. Hashed, since it goes into replays that players pass on.
std::string identity_of(SDL_GameController* pad) {
    const SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad));
    const char* serial = SDL_GameControllerGetSerial(pad);
    const std::string_view number = serial != nullptr ? serial : "";
    return fmt::format("{:016x}", XXH64(number.data(), number.size(), XXH64(model.data, sizeof model.data, 0)));
}

}  // namespace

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

void SdlPads::rumble(int pad, const Rumble& rumble) {
    const auto found = pads_.find(pad);
    if (found == pads_.end()) return;
    const auto milliseconds = static_cast<Uint32>(rumble.seconds * 1000);
    // SDL takes no duration to mean for ever.
    const auto speed = [&](float strength) { return static_cast<Uint16>(milliseconds > 0 ? strength * 0xffff : 0); };
    SDL_GameControllerRumble(found->second.get(), speed(rumble.low), speed(rumble.high), milliseconds);
}

void SdlPads::open_new_pads() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        if (pads_.contains(id) || !SDL_IsGameController(index)) continue;
        if (SDL_GameController* pad = SDL_GameControllerOpen(index)) {
            pads_[id].reset(pad);
            queue_.emplace_back(PadEvent{id, true, abilities_of(pad), identity_of(pad)});
        }
    }
}

}  // namespace parlor
