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

/// What directions do. The real mouse and touch work in all three.
enum class FocusMode {
    list,     ///< They step through the widgets in order.
    spatial,  ///< They go to the nearest widget that way.
    pointer,  ///< They move a cursor, and confirm clicks.
};

struct UiOptions {
    FocusMode mode = FocusMode::list;
    bool wrap = false;  ///< In list mode, from the last widget to the first.
    float repeat_delay = 0.4f;
    float repeat_interval = 0.08f;
    std::string cursor_axis{};  ///< If it is bound, it and the directions move the cursor smoothly, with no steps.
    float cursor_speed = 400;   ///< Canvas units a second, at full deflection.
    float cursor_dead_zone = 0.15f;
    float cursor_step = 16;
    bool screen_keyboard = false;  ///< A pad's confirm, or a touch, opens one in a text input.
    std::string screen_keys = "1234567890-\nqwertyuiop@\nasdfghjkl'!\nzxcvbnm,._?";  ///< Its rows.
    float tooltip_delay = 0.5f;  ///< The seconds for which the focus or the mouse must rest before a tooltip shows.
};

/// What has happened to a declared text input during this tick.
struct TextInputResult {
    bool changed = false;
    bool submitted = false;
};

/// A game's widgets, which are drawn above it. They take input before it does, and what they use never reaches it.
/// Nothing that changes them is for draw.
class Ui {
public:
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    Theme& theme();
    UiOptions& options();

    // Retained widgets, which last until they are removed.

    /// Returns the root of the widgets that outlive scenes. It covers the canvas. A scene's own are in
    /// `Scene::widgets`.
    Widget& root();
    /// Removes all widgets, and with them the focus.
    void clear();
    /// By its id, or if it is declared with none, its text. Null if there is none such.
    Widget* find(std::string_view id) const;

    // Immediate-mode widgets, which are declared in each update, and go when they are not. They lie above retained
    // ones. One with no id is known by its kind and its text. A result of true means that a player has just used it.

    using Body = FunctionRef<void()>;
    void panel(const WidgetOptions& widget, Body body);
    void column(const WidgetOptions& widget, Body body);
    void row(const WidgetOptions& widget, Body body);
    void scroll_list(const WidgetOptions& widget, Body body);
    void panel(Body body);
    void column(Body body);
    void row(Body body);
    void scroll_list(Body body);
    /// Declares a GridView, each of whose cells is one widget that `body` declares.
    void grid(const WidgetOptions& widget, int columns, Body body);
    /// Declares a ListView of `count` items. `item` declares the widgets of one, and runs only for those that show or
    /// are next to the focus. The reference is for this update.
    ListView& list(const WidgetOptions& widget, int count, FunctionRef<void(int index)> item);
    /// Declares a ListView whose rows have that shape.
    ListView& list(const WidgetOptions& widget, int count, const ListOptions& options,
                   FunctionRef<void(int index)> item);
    /// Declares a TabView. `index` is brought up to date first, and `page` then declares the widgets of that page.
    /// Returns whether a player has just chosen it.
    bool tabs(const WidgetOptions& widget, int& index, std::span<const std::string> titles, Body page);
    /// Declares a TabView whose titles are written in braces.
    bool tabs(const WidgetOptions& widget, int& index, std::initializer_list<std::string_view> titles, Body page);

    void label(std::string_view text, const LabelOptions& options = {}, const WidgetOptions& widget = {});
    void image(const Sprite& sprite, const WidgetOptions& widget = {});
    void progress_bar(std::string_view caption, float fraction, const WidgetOptions& widget = {});
    bool button(std::string_view text, const WidgetOptions& widget = {});
    bool checkbox(std::string_view caption, bool& checked, const WidgetOptions& widget = {});
    bool slider(std::string_view caption, float& value, const SliderOptions& options = {},
                const WidgetOptions& widget = {});
    /// Exact up to 16 million.
    bool slider(std::string_view caption, int& value, int min, int max, const WidgetOptions& widget = {});
    bool select(std::string_view caption, int& index, std::span<const std::string> choices,
                const SelectOptions& options = {}, const WidgetOptions& widget = {});
    bool select(std::string_view caption, int& index, std::initializer_list<std::string_view> choices,
                const SelectOptions& options = {}, const WidgetOptions& widget = {});
    TextInputResult text_input(std::string_view caption, std::string& text, const TextInputOptions& options = {},
                               const WidgetOptions& widget = {});
    /// Declares a ConfirmDialog. Call it in each update for as long as it returns `waiting`.
    [[nodiscard]] Confirmation confirm(std::string_view question, const ConfirmOptions& options = {},
                                       const WidgetOptions& widget = {});
    /// Declares an ItemSlot, which is known by its address. `options.accepts` runs only during this call.
    SlotResult item_slot(const SlotAddress& address, const SlotOptions& options = {}, const WidgetOptions& widget = {});
    /// One of any kind, which is made with no arguments when it is new. `body` declares its children.
    template <typename Kind>
    Kind& declare(const WidgetOptions& widget = {}) {
        return static_cast<Kind&>(declare_as(typeid(Kind), "", widget, &make<Kind>));
    }
    template <typename Kind>
    Kind& declare(const WidgetOptions& widget, Body body) {
        Kind& container = declare<Kind>(widget);
        fill(container, body);
        return container;
    }

    // The pointer.

    /// Whether a click at that point of the canvas would be the UI's, and not the game's.
    bool covers(Vec2 position) const;
    /// Whether there was a click or a touch beside a modal widget in this tick: for closing a popup.
    bool pressed_outside() const;

    // Tooltips, and drag and drop.

    /// Returns the widget whose tooltip shows for that player, or null if none does.
    Widget* tooltip_owner(int player = WidgetOptions::anyone) const;
    /// Returns the slot whose item that player is carrying, or nothing.
    std::optional<SlotAddress> dragged(int player = WidgetOptions::anyone) const;
    /// Puts back any item that the player is carrying.
    void cancel_drag(int player = WidgetOptions::anyone);

    // For transitions, which a Stage sees to. Each holds until the next update.

    /// Widgets take no input, and those that are not declared stay.
    void freeze();
    /// Draws that above the widgets. If there are none, it returns false and does nothing.
    bool set_curtain(std::function<void(Renderer&)> curtain);

    // Focus. Players who have no panel of their own share one, which is `anyone`'s.

    /// Null until the first input, or one of the next two calls.
    Widget* focused(int player = WidgetOptions::anyone) const;
    /// Each focus that is nowhere goes to its first widget, if it has any. A cursor that has been moved is left alone.
    void ensure_focus();
    /// Returns false, and does nothing, if that widget cannot take the focus now. An unknown id throws.
    bool focus(Widget& widget);
    bool focus(std::string_view id);
    void clear_focus();
    /// Of pointer mode. It starts in the middle of the canvas.
    Vec2 cursor(int player = WidgetOptions::anyone) const;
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
