#pragma once

#include "ui/line_editor.hpp"
#include "ui/screen_keyboard.hpp"

namespace parlor::detail {

/// The inside of a TextInput.
struct TextField {
    explicit TextField(std::string& text) : editor(text) {}

    LineEditor editor;
    ScreenKeyboard keyboard;
    std::string composition;
    std::size_t composition_caret = 0;  ///< In its bytes.
    float blink = 0;                    ///< Seconds since the last input.

    // As they show, with the composition in the text.
    TextLayout shown;
    TextLayout placeholder;
    std::size_t shown_caret = 0;
    std::size_t marked_begin = 0;  ///< Of the composition, or else of the selection.
    std::size_t marked_end = 0;
    Vec2 position;  ///< At which `shown` is drawn.
    float scroll = 0;
};

}  // namespace parlor::detail
