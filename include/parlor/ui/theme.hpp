#pragma once

#include "parlor/text/font.hpp"
#include "parlor/ui/background.hpp"

namespace parlor {

/// A background for each state of a widget. An unset one falls back to `base`, so `{picture}` is a whole skin.
struct Skin {
    Background base{};
    Background hover{};
    Background focus{};
    Background pressed{};
    Background disabled{};
};

/// How widgets look. Lengths are in canvas units.
struct Theme {
    /// Makes the dark theme for pixel art.
    Theme();
    /// Makes the dark theme with rounded corners, for a font of that size. A game with `Config::smooth` starts with it.
    static Theme scalable(float font_size);

    Font font;                   ///< The font of all widgets. The default is `ctx.font()`.
    float text_scale = 1;        ///< Multiplies the size of all text.
    bool right_to_left = false;  ///< Mirrors rows, grids, tabs, captions and check marks, for right-to-left languages.

    Color text = Color::hex("e8ecf8");
    Color dim_text = Color::hex("8189a9");    ///< The colour of placeholders, and of disabled text.
    Color accent = Color::hex("5aa9ff");      ///< The colour of check marks, filled bars, the caret and the selection.
    Color track = Color::hex("3c4466");       ///< The empty part of a slider, a progress bar or a scroll bar.
    Color backdrop = Color::hex("05060ca8");  ///< Dims what is behind a modal panel.

    Skin panel;   ///< The skin of panels.
    Skin button;  ///< The skin of buttons, selects and the on-screen keyboard's keys.
    Skin field;   ///< The skin of text inputs, item slots and a checkbox's box.
    Skin popup;   ///< The skin of a select's list, tooltips and the on-screen keyboard.

    /// The focus ring's colour. In a panel that belongs to one player, that player's colour is used.
    Color ring = Color::hex("ffd866");
    float ring_width = 1;   ///< The focus ring's thickness.
    float ring_radius = 3;  ///< The radius of the focus ring's corners.

    Insets padding{6, 2};      ///< The padding inside buttons and fields, unless their nine-patch has its own.
    Insets panel_padding{8};   ///< The padding inside panels, unless their nine-patch has its own.
    float gap = 3;             ///< The space between the children of a row or a column.
    float control_width = 72;  ///< The least width of a slider, a select, a text input or a progress bar.
    /// Multiplies the sizes of widgets' small parts, such as scroll bars, carets and the gaps beside captions.
    float detail_scale = 1;
};

}  // namespace parlor
