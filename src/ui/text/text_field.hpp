#pragma once

#include "parlor/ui/controls.hpp"
#include "ui/text/line_editor.hpp"
#include "ui/text/screen_keyboard.hpp"

namespace parlor::detail {

/// The inside of a TextInput.
struct TextField {
    explicit TextField(std::string& text) : editor(text) {}
    /// The field of a text input that is or has been secret; null for any other widget.
    static TextField* of_secret(const Widget& widget);

    // The characters in `secret_strokes` for the keys that close the screen keyboard.
    static constexpr char done_stroke = '\n';
    static constexpr char cancel_stroke = '\x1b';

    LineEditor editor;
    ScreenKeyboard keyboard;
    std::string secret_strokes;  ///< What SecretFilter has typed on the screen keyboard for this tick.
    std::string selection;       ///< What `TextInput::selection` last returned.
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
