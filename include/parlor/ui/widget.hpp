#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/anchor.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/input/control.hpp"
#include "parlor/text/text_layout.hpp"
#include "parlor/ui/theme.hpp"

namespace parlor {

class Ui;

namespace detail {
struct UiNode;
}

/// The options that every widget has. Lengths are in canvas units, and +y is down in both y conventions.
struct WidgetOptions {
    /// The value of `player` that means all players.
    static constexpr int anyone = -1;

    std::string id{};  ///< A name for `Ui::find`, which also identifies an immediate-mode widget from tick to tick.
    /// Where the widget lies in the space that its parent gives it. By default it is centred, or stretched across a row
    /// or a column.
    Anchor anchor{};
    Vec2 offset{};  ///< Moves the widget from its anchored position.
    Vec2 size{};    ///< The widget's size. A side of 0 fits the content.
    /// The widget's share of the spare space along a row or a column. In other parents, it fills the space.
    float grow = 0;
    Insets padding{};       ///< The space inside the widget's edges. The default comes from the theme.
    float gap = -1;         ///< The space between the children. A negative gap means the theme's.
    bool visible = true;    ///< Whether the widget and its children are shown.
    bool enabled = true;    ///< Whether the widget and its children can be used.
    bool focusable = true;  ///< If false, only a pointer can use the widget, so directions still reach the game.
    int player = anyone;    ///< Gives the widget and its children to one player, who has a separate focus.
    bool modal = false;     ///< While a modal widget is shown, it floats above the others and blocks them.
    /// Changes a copy of the parent's theme, for this widget and its children.
    std::function<void(Theme&)> style{};
    /// Moves the widget just far enough to keep it on the canvas, as a context menu needs.
    bool stays_on_canvas = false;
    /// Text that appears beside the widget once the focus or the mouse has rested on it, or during a long press. The
    /// children show it too, unless they have their own.
    std::string tooltip{};
};

/// An input event, as a widget's `handle` receives it.
struct UiInput {
    // clang-format off
    enum class Kind {
        up, down, left, right, confirm, cancel,  // The actions of those names.
        key,                                     // If it is handled, it does not count as an action.
        text, composition,
        hover, press, drag, release, wheel,
        click,    // Follows a release on the widget that was pressed.
        dismiss,  // The widget has lost the focus, or there was a press outside it and its overlay.
    };
    // clang-format on
    enum class Device { keyboard, pad, mouse, touch };

    Kind kind{};
    Device device{};  ///< Scripted actions count as a pad's.
    int player = 0;
    bool is_repeat = false;  ///< Whether the event is a repeat of a held direction or key.
    Key key{};               ///< The key of a `key` event.
    bool shift = false;
    bool ctrl = false;        ///< Whether Ctrl or the Command key is held.
    char shortcut = 0;        ///< With `ctrl`, the lower-case letter that is printed on the key.
    std::string_view text{};  ///< The text of a `text` or `composition` event.
    int caret = 0;            ///< The caret's position in a composition, in code points.
    Vec2 position{};          ///< The pointer's position on the canvas.
    Vec2 origin{};            ///< The position of the press that began a drag.
    Vec2 delta{};             ///< A drag's movement, or a wheel's notches.

    /// Returns whether the event is a confirm or a click.
    bool activates() const { return kind == Kind::confirm || kind == Kind::click; }
};

/// A part of the UI, which owns its children. A plain Widget lays them over each other, each at its anchor. To make a
/// custom widget, derive from it, set its `traits` and override some of the virtual functions.
class Widget : public WidgetOptions, public detail::SizedObject {
public:
    /// The deepest that widgets can be nested.
    static constexpr int max_depth = 64;

    Widget();
    Widget(const Widget&) = delete;
    Widget& operator=(const Widget&) = delete;
    virtual ~Widget();

    /// Adds a retained widget with those options as the last child, and passes `args` to its constructor. The reference
    /// is valid until the end of the tick in which the child is removed.
    template <typename Kind, typename... Args>
    Kind& add(const WidgetOptions& options, Args&&... args) {
        return static_cast<Kind&>(adopt(new Kind(static_cast<Args&&>(args)...), &options));
    }
    /// Adds a retained widget as the last child, and passes `args` to its constructor. The reference is valid until the
    /// end of the tick in which the child is removed.
    template <typename Kind, typename... Args>
        requires std::is_constructible_v<Kind, Args...>
    Kind& add(Args&&... args) {
        return static_cast<Kind&>(adopt(new Kind(static_cast<Args&&>(args)...), nullptr));
    }
    /// Removes this widget and its children from the UI. It is safe to call from the widget's own callbacks.
    void remove();
    /// Removes all of this widget's children. It is safe to call from their callbacks.
    void clear();

    Widget* parent() const;
    std::vector<Widget*> children() const;
    /// Returns the UI that holds the widget. Throws until the widget has been added to one, and so in its constructor.
    Ui& ui() const;
    /// Returns the theme that applies to the widget. Throws until the widget has been added to a UI, and so in its
    /// constructor.
    const Theme& theme() const;

    /// Returns the widget's rectangle on the canvas, as of the end of the last update.
    Rect bounds() const;
    /// Returns the widget's rectangle on the canvas, without its padding.
    Rect content() const;
    /// Returns whether the widget and all its ancestors are enabled.
    bool is_enabled() const;
    bool is_focused() const;
    bool is_hovered() const;
    bool is_pressed() const;

protected:
    /// How a kind of widget takes part in input and layout.
    struct Traits {
        bool interactive = false;  ///< The widget can take the focus.
        bool solid = false;  ///< A click on the widget does not reach the game. Interactive widgets are always solid.
        bool clips = false;  ///< The children are visible only inside the widget's bounds.
        bool takes_text = false;  ///< The widget receives typed text, and keeps the focus when a pointer moves away.
        bool shrinks_x = false;   ///< The widget can be measured again with less width, when a row is too long.
        bool shrinks_y = false;   ///< The widget can be measured again with less height, when a column is too long.
        /// The widget uses left and right itself, so spatial focus finds another way to the widgets beside it.
        bool takes_sideways = false;
    };

    /// Runs before each layout while the widget shows. It may add, remove or hide the widget's children.
    virtual void before_layout() {}
    /// Returns the size of the widget's content, given at most `room`.
    virtual Vec2 measure(Vec2 room);
    /// Positions the children, once the widget's own bounds are known.
    virtual void arrange();
    /// Returns the padding to use when the widget's options set none.
    virtual Insets usual_padding() const { return 0; }
    /// Draws the widget, before its children are drawn.
    virtual void paint(Renderer& /*renderer*/) const {}
    /// Returns the area of the widget's overlay, such as a drop-down list. While the widget has the focus and this is
    /// not empty, `paint_overlay` is called, and pointers inside the area count as being on this widget.
    virtual Rect overlay_area() const { return {}; }
    /// Draws the widget's overlay, after the whole tree has been drawn.
    virtual void paint_overlay(Renderer& /*renderer*/) const {}
    /// Receives an input event, and returns whether the widget has used it. If not, its parent receives the event, and
    /// finally the focus moves.
    virtual bool handle(const UiInput& /*input*/) { return false; }
    /// Animates the widget. It runs once a tick while the widget is shown, after the input.
    virtual void update(float /*dt*/) {}
    /// Notifies a widget that clips that a descendant with those bounds has taken the focus, so that it can scroll.
    virtual void reveal(Rect /*area*/) {}

    /// Measures a child within `room`, and returns its size with its padding. Call it from `measure` or `arrange`.
    static Vec2 fit(Widget& child, Vec2 room);
    /// Positions a child within an area. Call it from `arrange`.
    static void place(Widget& child, Rect area);
    /// Returns the skin's background for the widget's current state.
    const Background& background(const Skin& skin) const;
    /// Returns the theme's text colour, or its dim colour if the widget is disabled.
    Color text_color() const;
    /// Lays a text out in the theme's font.
    void lay_out(TextLayout& layout, std::string_view text) const;

    Traits traits;

private:
    friend detail::UiNode;
    Widget& adopt(Widget* owned, const WidgetOptions* options);

    detail::UiNode* node_;  ///< Owned.
};

}  // namespace parlor
