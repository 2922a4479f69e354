#pragma once

#include <functional>
#include <optional>

#include "parlor/ui/ui.hpp"
#include "ui/input/bookmark.hpp"
#include "ui/input/drag_and_drop.hpp"
#include "ui/input/focus.hpp"
#include "ui/input/pointers.hpp"
#include "ui/input/router.hpp"
#include "ui/input/tooltips.hpp"
#include "ui/node.hpp"

namespace parlor::detail {

/// What a UI needs of the engine round it.
struct UiHost {
    Font font{};
    /// With `is_secret`, the recording gets stand-in characters.
    std::function<std::string(bool is_secret)> clipboard{};
    std::function<void(const std::string&)> set_clipboard{};
    std::function<std::string_view()> language{};
    /// Brings in what was typed on a secret input's screen keyboard. A replay gets stand-in characters instead.
    std::function<std::string(const std::string& strokes)> secret_strokes{};
};

/// The inside of a Ui. Each tick, the engine calls `take_input`, lets the game update, and calls `finish_tick`.
class UiState {
public:
    /// The input must outlive the UI.
    UiState(UiHost services, Input& input, Size canvas);
    UiState(const UiState&) = delete;
    UiState& operator=(const UiState&) = delete;

    /// Advances the input by a tick's events, of which the game gets only those that the UI has not used.
    void take_input(std::span<const Event> events, Size canvas, float dt);
    /// Drops what was removed or was not declared, and lays out the rest.
    void finish_tick();
    void draw(Renderer& r) const;
    /// Whether it will change even with no more input.
    bool is_busy() const { return router.is_busy(); }

    /// Whether a widget would take typed text: the focused one, or the one that the first key would give the focus.
    bool awaits_text();

    /// To call before each change to the tree or the focus.
    void begin_change(const char* call);
    /// Makes the focus and the pointers let go of removed widgets, without notifying those.
    void forget_removed();
    /// Brings the layout and the focus up to date with what callbacks have done.
    void settle();
    /// `theme`, with a font.
    const Theme& settled_theme() const { return settled_theme_; }
    void settle_theme();
    /// Whether the language has changed in this tick or the last, and with it the texts by which widgets are known.
    bool is_retranslating() const { return was_retranslated_ || host.language() != language_; }
    /// Of the shared focus; nothing unless that is on an immediate-mode widget.
    std::optional<Bookmark> bookmark() const;
    Size canvas() const { return canvas_; }
    UiNode& root() const { return UiNode::of(root_); }

    const UiHost host;
    DrawGuard guard;
    Theme theme;
    UiOptions options;
    Ui ui{*this};
    FocusManager focus{*this};
    Pointers pointers{*this};
    DragAndDrop drags{*this};
    Tooltips tooltips{*this};
    Router router;
    std::optional<Rect> text_caret;  ///< While a text input has the focus.
    bool is_frozen = false;
    bool was_pressed_outside = false;
    bool has_timer = false;                 ///< A widget has set this in this tick, because it waits for time to pass.
    std::optional<Bookmark> awaited_focus;  ///< It gets the shared focus as this tick ends, unless the game gives that.
    std::function<void(Renderer&)> curtain;

private:
    void check_options() const;
    void lay_out();
    void each_declared(const std::type_info& kind, FunctionRef<void(UiNode&)> visit) const;
    /// Returns whether the focus moved.
    bool return_focus();
    void draw_cursors(Renderer& r) const;
    void sweep();
    void draw_tree(Renderer& r, const UiNode& node, Rect clip) const;

    InputState& input_;
    Size canvas_;
    Theme settled_theme_;
    bool has_changed_ = false;
    std::string language_{host.language()};  ///< As the last tick ended.
    bool was_retranslated_ = false;
    Widget root_;

public:
    UiNode& retained;
    UiNode& immediate;
    UiNode* declaring = &immediate;  ///< The parent of what is declared next.
};

}  // namespace parlor::detail
