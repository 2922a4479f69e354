#include "platform/sdl/input.hpp"

#include <algorithm>

namespace parlor {

// SDL's scancodes are HID usages too.
static_assert(static_cast<int>(Key::a) == SDL_SCANCODE_A && static_cast<int>(Key::slash) == SDL_SCANCODE_SLASH &&
              static_cast<int>(Key::menu) == SDL_SCANCODE_APPLICATION &&
              static_cast<int>(Key::right_super) == SDL_SCANCODE_RGUI);

void SdlInput::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(event.key); break;
    case SDL_TEXTINPUT: queue_.emplace_back(TextEvent{event.text.text}); break;
    case SDL_TEXTEDITING: queue_.emplace_back(CompositionEvent{event.edit.text, event.edit.start}); break;
    case SDL_TEXTEDITING_EXT: queue_.emplace_back(CompositionEvent{event.editExt.text, event.editExt.start}); break;
    case SDL_MOUSEMOTION:
        move_mouse(is_relative && mouse_ ? *mouse_ + Vec2i{event.motion.xrel, event.motion.yrel}
                                         : Vec2i{event.motion.x, event.motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: on_button(event.button); break;
    case SDL_MOUSEWHEEL: queue_.emplace_back(WheelEvent{{event.wheel.preciseX, event.wheel.preciseY}}); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: on_finger(event.tfinger); break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) queue_.emplace_back(FocusEvent{true});
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            queue_.emplace_back(FocusEvent{false});
            fingers_.clear();
        }
        break;
    default: break;
    }
}

void SdlInput::update_pointer() {
    if (!mouse_) return;
    const Vec2 position = viewport_.to_canvas(*mouse_);
    if (std::exchange(pointer_, position) != position) queue_.emplace_back(PointerEvent{position});
}

void SdlInput::on_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode code = event.keysym.scancode;
    if (event.repeat != 0 || code == SDL_SCANCODE_UNKNOWN || code > SDL_SCANCODE_RGUI) return;
    queue_.emplace_back(KeyEvent{static_cast<Key>(code), event.type == SDL_KEYDOWN});
}

void SdlInput::on_button(const SDL_MouseButtonEvent& event) {
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) return;
    if (!is_relative) move_mouse({event.x, event.y});
    const auto button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT);
    queue_.emplace_back(MouseButtonEvent{button, event.type == SDL_MOUSEBUTTONDOWN});
}

void SdlInput::on_finger(const SDL_TouchFingerEvent& event) {
    // A finger on a trackpad is not at any point of the window.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;

    const std::optional touch = Touch(event.touchId, event.fingerId);
    auto slot = std::ranges::find(fingers_, touch);
    if (slot == fingers_.end()) {
        if (event.type != SDL_FINGERDOWN) return;
        slot = std::ranges::find_if(fingers_, [](const auto& used) { return !used; });
        if (slot == fingers_.end()) slot = fingers_.emplace(slot);
    }
    const bool down = event.type != SDL_FINGERUP;
    *slot = down ? touch : std::nullopt;

    const Vec2 window = viewport_.window().to_vec2();
    const Vec2 position = viewport_.to_canvas({event.x * window.x, event.y * window.y});
    queue_.emplace_back(FingerEvent{static_cast<int>(slot - fingers_.begin()), position, down});
}

void SdlInput::move_mouse(Vec2i position) {
    mouse_ = position;
    update_pointer();
}

}  // namespace parlor
