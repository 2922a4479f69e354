#include "platform/sdl/connection.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "core/fail.hpp"
#include "platform/host.hpp"

namespace parlor {
namespace {

/// The event router.
std::vector<SdlConnection*>& listeners() {
    static std::vector<SdlConnection*> connections;
    return connections;
}

/// With no display, SDL quietly starts on a driver that shows nothing.
bool driver_shows_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

bool driver_was_chosen() {
    const char* chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return chosen != nullptr && *chosen != '\0';
}

/// Tries that driver first, unless the user has chosen one.
bool start_video(const char* preferred) {
    if (preferred != nullptr && SDL_WasInit(SDL_INIT_VIDEO) == 0 && !driver_was_chosen()) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, preferred);
        const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
        SDL_ResetHint(SDL_HINT_VIDEODRIVER);
        if (started) return true;
    }
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

void stop_video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (SDL_WasInit(0) == 0) SDL_Quit();
}

/// 0 if the event is for no window in particular.
Uint32 window_of(const SDL_Event& event) {
    switch (event.type) {
    case SDL_WINDOWEVENT: return event.window.windowID;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return event.key.windowID;
    case SDL_TEXTINPUT: return event.text.windowID;
    case SDL_TEXTEDITING: return event.edit.windowID;
    case SDL_TEXTEDITING_EXT: return event.editExt.windowID;
    case SDL_MOUSEMOTION: return event.motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return event.button.windowID;
    case SDL_MOUSEWHEEL: return event.wheel.windowID;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return event.tfinger.windowID;
    default: return 0;
    }
}

}  // namespace

SdlConnection::SdlConnection(Need need) {
    // An environment variable of the same name overrides each of these.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // Parlor draws an input method's composition, but not its list of candidates, which SDL hides on Windows.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // PlayStation pads rumble over Bluetooth only in their extended report mode.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // On Windows, sizes then count points and the picture real pixels, as they do elsewhere. SDL 2.24 brought it.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // With several windows, the click that gives one the keyboard is meant for it too.
    if (need == Need::x11 || !listeners().empty()) SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");

    if (need == Need::gpu_alone) {
        if (!start_video("offscreen")) throw NoGpu(SDL_GetError());
        return;
    }
    constexpr std::string_view hint = "run with --headless to play without a window";
    const bool was_running = SDL_WasInit(SDL_INIT_VIDEO) != 0;
    if (!start_video(need == Need::x11 ? "x11" : nullptr)) fail("there is no display ({}); {}", SDL_GetError(), hint);
    if (driver_shows_nothing() && !driver_was_chosen()) {
        stop_video();
        if (was_running) fail("no window can open while the GPU is in use with no display; open the window first");
        fail("there is no display to open a window on; {}", hint);
    }
}

SdlConnection::~SdlConnection() {
    std::erase(listeners(), this);
    stop_video();
}

void SdlConnection::listen(SDL_Window* window, std::function<void(const SDL_Event&)> handler) {
    window_id_ = SDL_GetWindowID(window);
    handler_ = std::move(handler);
    listeners().push_back(this);
    update_text_input();
}

void SdlConnection::set_wants_text(bool is_wanted) {
    if (std::exchange(wants_text_, is_wanted) != is_wanted) update_text_input();
}

// SDL has one switch for all windows, which starts on. It follows the window that has the keyboard.
void SdlConnection::update_text_input() {
    SDL_Window* const focused = SDL_GetKeyboardFocus();
    const bool is_wanted = std::ranges::any_of(listeners(), [&](const SdlConnection* each) {
        return each->wants_text_ && (focused == nullptr || each->window_id_ == SDL_GetWindowID(focused));
    });
    if (is_wanted != (SDL_IsTextInputActive() == SDL_TRUE)) is_wanted ? SDL_StartTextInput() : SDL_StopTextInput();
}

void SdlConnection::pump() {
    SDL_PumpEvents();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        const Uint32 window = window_of(event);
        for (const SdlConnection* listener : listeners()) {
            if (window == 0 || window == listener->window_id_) listener->handler_(event);
        }
        if (event.type == SDL_TEXTEDITING_EXT) SDL_free(event.editExt.text);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    }
    update_text_input();
}

}  // namespace parlor
