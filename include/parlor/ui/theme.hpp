#pragma once

#include "parlor/text/font.hpp"
#include "parlor/ui/background.hpp"

namespace parlor {

/// A background for each state. One that is unset falls back to `base`, so `{picture}` is a whole skin.
struct Skin {
    Background base{};
    Background hover{};
    Background focus{};
    Background pressed{};
    Background disabled{};
};

/// How widgets look. Lengths are in canvas units.
struct Theme {
    /// The dark theme for pixel art.
    Theme();
    /// The dark theme with rounded corners, for a font of that size. A game with `Config::smooth` starts with it.
    static Theme scalable(float font_size);

    Font font;  ///< By default `ctx.font()`.
    float text_scale = 1;
    bool right_to_left = false;  ///< Rows, captions and ticks start from the right.

    Color text = Color::hex("e8ecf8");
    Color dim_text = Color::hex("8189a9");    ///< For placeholders, and for what is disabled.
    Color accent = Color::hex("5aa9ff");      ///< Ticks, filled bars, the caret and the selection.
    Color track = Color::hex("3c4466");       ///< The empty part of a slider, a progress bar or a scroll bar.
    Color backdrop = Color::hex("05060ca8");  ///< Dims what is behind a modal panel.

    Skin panel;
    Skin button;  ///< Also of a select, and of the keys on the screen.
    Skin field;   ///< Of a text input, and of a checkbox's box.
    Skin popup;   ///< Of a select's list, and of the keyboard on the screen.

    Color ring = Color::hex("ffd866");  ///< Of the focus. A panel that is given to a player has that player's colour.
    float ring_width = 1;
    float ring_radius = 3;

    Insets padding{6, 2};  ///< Inside buttons and fields. A nine-patch's own comes first, as with the next.
    Insets panel_padding{8};
    float gap = 3;             ///< Between the children of a row or a column.
    float control_width = 72;  ///< The least for a slider, a select, a text input or a progress bar.
    /// Multiplies the sizes of widgets' small parts, such as scroll bars, carets and the gaps beside captions.
    float detail_scale = 1;
};

}  // namespace parlor
