#pragma once

#include <initializer_list>
#include <span>
#include <typeinfo>

#include "parlor/ui/confirm_dialog.hpp"
#include "parlor/ui/controls.hpp"
#include "parlor/ui/item_slot.hpp"
#include "parlor/ui/list_view.hpp"
#include "parlor/ui/tab_view.hpp"

namespace parlor {

namespace detail {
class UiState;
}

/// How directions move the focus. The real mouse and touch work in all three modes.
enum class FocusMode {
    list,     ///< Directions step through the widgets in order.
    spatial,  ///< Directions go to the nearest widget that way.
    pointer,  ///< Directions move a cursor, and confirm clicks.
};

/// How the UI responds to input. `Ui::options` returns a game's own.
struct UiOptions {
    FocusMode mode = FocusMode::list;
    bool wrap = false;              ///< In list mode, lets the focus wrap around between the last widget and the first.
    float repeat_delay = 0.4f;      ///< The seconds before a held direction first repeats.
    float repeat_interval = 0.08f;  ///< The seconds between the later repeats of a held direction.
    /// The name of an input axis. If it is bound, it and the directions move the cursor smoothly, instead of in steps.
    std::string cursor_axis{};
    float cursor_speed = 400;        ///< The smooth cursor's speed at full deflection, in canvas units a second.
    float cursor_dead_zone = 0.15f;  ///< The dead zone that replaces the cursor axis's own.
    float cursor_step = 16;          ///< How far a direction moves the cursor when it steps, in canvas units.
    bool screen_keyboard = false;    ///< Lets a pad's confirm, or a touch, open an on-screen keyboard in a text input.
    /// The on-screen keyboard's keys, with a line for each row.
    std::string screen_keys = "1234567890-\nqwertyuiop@\nasdfghjkl'!\nzxcvbnm,._?";
    float tooltip_delay = 0.5f;  ///< The seconds for which the focus or the mouse must rest before a tooltip shows.
};

/// What has happened to an immediate-mode text input during this tick.
struct TextInputResult {
    bool changed = false;    ///< A player has edited the text.
    bool submitted = false;  ///< A player has confirmed the text.
};

/// A game's widgets, which are drawn above it. They receive input before the game does, and consume what they use.
/// Nothing that changes them may be called in `draw`.
class Ui {
public:
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    /// Returns the theme of all widgets, which can be changed.
    Theme& theme();
    /// Returns the settings for focus, the cursor and tooltips, which can be changed.
    UiOptions& options();

    // Retained widgets, which last until they are removed.

    /// Returns the root of the widgets that outlive scenes. It covers the canvas. A scene's own are in
    /// `Scene::widgets`.
    Widget& root();
    /// Removes all widgets, and with them the focus.
    void clear();
    /// Returns the widget with that id, or null if there is none. An immediate-mode widget with no id is found by its
    /// text.
    Widget* find(std::string_view id) const;

    // Immediate-mode widgets. Call these in each update: a widget disappears when its call is skipped. They lie above
    // retained widgets. One with no id is recognised by its kind and its text.

    /// A function that makes the immediate-mode calls for a container's children.
    using Body = FunctionRef<void()>;
    /// Shows an immediate-mode Panel for this tick: a column of the widgets from `body`, on a background.
    void panel(const WidgetOptions& widget, Body body);
    /// Shows an immediate-mode Column for this tick, with the widgets from `body` from the top down.
    void column(const WidgetOptions& widget, Body body);
    /// Shows an immediate-mode Row for this tick, with the widgets from `body` side by side.
    void row(const WidgetOptions& widget, Body body);
    /// Shows an immediate-mode ScrollList for this tick: a scrolling column of the widgets from `body`.
    void scroll_list(const WidgetOptions& widget, Body body);
    /// Shows an immediate-mode Panel with the default options, for this tick.
    void panel(Body body);
    /// Shows an immediate-mode Column with the default options, for this tick.
    void column(Body body);
    /// Shows an immediate-mode Row with the default options, for this tick.
    void row(Body body);
    /// Shows an immediate-mode ScrollList with the default options, for this tick.
    void scroll_list(Body body);
    /// Shows an immediate-mode GridView for this tick. Each widget from `body` takes one cell.
    void grid(const WidgetOptions& widget, int columns, Body body);
    /// Shows an immediate-mode ListView of `count` items for this tick. `item` makes the widgets of one item, and runs
    /// only for those that are visible or next to the focus. The returned reference is valid during this update.
    ListView& list(const WidgetOptions& widget, int count, FunctionRef<void(int index)> item);
    /// Shows an immediate-mode ListView for this tick, with options for its columns and row height.
    ListView& list(const WidgetOptions& widget, int count, const ListOptions& options,
                   FunctionRef<void(int index)> item);
    /// Shows an immediate-mode TabView for this tick. It first updates `index`, and then calls `page` to make that
    /// page's widgets. Returns whether a player has just changed the tab.
    bool tabs(const WidgetOptions& widget, int& index, std::span<const std::string> titles, Body page);
    /// Shows an immediate-mode TabView with a braced list of titles. Returns whether a player has just changed the tab.
    bool tabs(const WidgetOptions& widget, int& index, std::initializer_list<std::string_view> titles, Body page);

    /// Shows an immediate-mode Label for this tick.
    void label(std::string_view text, const LabelOptions& options = {}, const WidgetOptions& widget = {});
    /// Shows an immediate-mode ImageView for this tick.
    void image(const Sprite& sprite, const WidgetOptions& widget = {});
    /// Shows an immediate-mode ProgressBar for this tick. `fraction` is from 0 to 1.
    void progress_bar(std::string_view caption, float fraction, const WidgetOptions& widget = {});
    /// Shows an immediate-mode Button for this tick, and returns whether a player has just used it.
    bool button(std::string_view text, const WidgetOptions& widget = {});
    /// Shows an immediate-mode Checkbox for this tick, and returns whether a player has just changed `checked`.
    bool checkbox(std::string_view caption, bool& checked, const WidgetOptions& widget = {});
    /// Shows an immediate-mode Slider for this tick, and returns whether a player has just changed `value`.
    bool slider(std::string_view caption, float& value, const SliderOptions& options = {},
                const WidgetOptions& widget = {});
    /// Shows an immediate-mode Slider for an integer, which is exact up to 16 million. Returns whether a player has
    /// just changed `value`.
    bool slider(std::string_view caption, int& value, int min, int max, const WidgetOptions& widget = {});
    /// Shows an immediate-mode Select for this tick, and returns whether a player has just changed `index`.
    bool select(std::string_view caption, int& index, std::span<const std::string> choices,
                const SelectOptions& options = {}, const WidgetOptions& widget = {});
    /// Shows an immediate-mode Select with a braced list of choices. Returns whether a player has just changed `index`.
    bool select(std::string_view caption, int& index, std::initializer_list<std::string_view> choices,
                const SelectOptions& options = {}, const WidgetOptions& widget = {});
    /// Shows an immediate-mode TextInput for this tick, and returns whether a player has just edited or submitted
    /// `text`.
    TextInputResult text_input(std::string_view caption, std::string& text, const TextInputOptions& options = {},
                               const WidgetOptions& widget = {});
    /// Shows an immediate-mode ConfirmDialog. Call it in each update for as long as it returns `waiting`.
    [[nodiscard]] Confirmation confirm(std::string_view question, const ConfirmOptions& options = {},
                                       const WidgetOptions& widget = {});
    /// Shows an immediate-mode ItemSlot for this tick, which is identified by its address. `options.accepts` runs only
    /// during this call.
    SlotResult item_slot(const SlotAddress& address, const SlotOptions& options = {}, const WidgetOptions& widget = {});
    /// Shows an immediate-mode widget of any class for this tick, and returns it. A new one is default-constructed.
    template <typename Kind>
    Kind& declare(const WidgetOptions& widget = {}) {
        return static_cast<Kind&>(declare_as(typeid(Kind), "", widget, &make<Kind>));
    }
    /// Shows an immediate-mode container of any class for this tick, with the children from `body`, and returns it.
    template <typename Kind>
    Kind& declare(const WidgetOptions& widget, Body body) {
        Kind& container = declare<Kind>(widget);
        fill(container, body);
        return container;
    }

    // The pointer.

    /// Returns whether the UI would consume a click at that point of the canvas, so that the game would not receive it.
    bool covers(Vec2 position) const;
    /// Returns whether there was a click or a touch outside a modal widget in this tick. Use it to close a popup.
    bool pressed_outside() const;

    // Tooltips, and drag and drop.

    /// Returns the widget whose tooltip shows for that player, or null if none does.
    Widget* tooltip_owner(int player = WidgetOptions::anyone) const;
    /// Returns the slot whose item that player is carrying, or nothing.
    std::optional<SlotAddress> dragged(int player = WidgetOptions::anyone) const;
    /// Puts back any item that the player is carrying.
    void cancel_drag(int player = WidgetOptions::anyone);

    // For scene transitions. A Stage calls these itself.

    /// Until the next update, stops widgets from receiving input, and keeps immediate-mode widgets whose calls are
    /// skipped.
    void freeze();
    /// Draws `curtain` above the widgets until the next update. If there are no widgets, it returns false and does
    /// nothing.
    bool set_curtain(std::function<void(Renderer&)> curtain);

    // Focus. Players who have no panel of their own share one, which is `anyone`'s.

    /// Returns the widget that has a player's focus, or null. Nothing has it before the first input, `ensure_focus` or
    /// `focus`.
    Widget* focused(int player = WidgetOptions::anyone) const;
    /// Gives each player who has no focused widget their first focusable one, if there is one. A cursor that has been
    /// moved is left alone.
    void ensure_focus();
    /// Gives a widget the focus. Returns false, and does nothing, if it cannot take the focus now.
    bool focus(Widget& widget);
    /// Gives the focus to the widget with that id, or returns false if it cannot take the focus now. An unknown id
    /// throws.
    bool focus(std::string_view id);
    /// Takes the focus away from every widget.
    void clear_focus();
    /// Returns the position of a player's cursor in pointer mode, in canvas units. It starts in the middle of the
    /// canvas.
    Vec2 cursor(int player = WidgetOptions::anyone) const;
    /// Moves a player's cursor in pointer mode to a position in canvas units.
    void set_cursor(Vec2 position, int player = WidgetOptions::anyone);

private:
    friend detail::UiState;
    explicit Ui(detail::UiState& state) : state_(state) {}

    template <typename Kind>
    static Widget* make() {
        return new Kind();
    }
    Widget& declare_as(const std::type_info& kind, std::string_view text, const WidgetOptions& widget,
                       Widget* (*make_new)());
    void fill(Widget& container, Body body);
    bool select_from(std::string_view caption, int& index, std::size_t count,
                     FunctionRef<std::string_view(int)> name_of, const SelectOptions& options,
                     const WidgetOptions& widget);
    bool tabs_from(const WidgetOptions& widget, int& index, std::size_t count,
                   FunctionRef<std::string_view(int)> title_of, Body page);

    detail::UiState& state_;
};

}  // namespace parlor
