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

/// What all widgets have. Lengths are in canvas units, and +y is down in both conventions.
struct WidgetOptions {
    /// A `player` that stands for all of them.
    static constexpr int anyone = -1;

    std::string id{};  ///< For `Ui::find`. An immediate-mode widget is known by it from tick to tick.
    /// Where it lies in the room that it is given. By default it is centred, or stretched across a row or a column.
    Anchor anchor{};
    Vec2 offset{};     ///< From there.
    Vec2 size{};       ///< A side of 0 fits the content.
    float grow = 0;    ///< Its share of the spare room along a row or a column. Elsewhere it fills all the room.
    Insets padding{};  ///< By default the theme's.
    float gap = -1;    ///< Between its children; a negative one is the theme's.
    bool visible = true;
    bool enabled = true;
    bool focusable = true;  ///< Otherwise only a pointer can use it, so directions still reach the game.
    int player = anyone;    ///< Gives it and its children to one player, with a focus of their own.
    bool modal = false;     ///< While it shows, it floats above the rest, none of which can be used.
    /// Changes a copy of its parent's theme, for it and its children.
    std::function<void(Theme&)> style{};
    bool stays_on_canvas = false;  ///< It is moved back as far as it would stick out: for a menu beside a point.
    /// Shows beside the widget once the focus or the mouse has rested on it, or during a long press. Its children show
    /// it too, unless they have their own.
    std::string tooltip{};
};

/// Something that a player has done, as a widget sees it.
struct UiInput {
    // clang-format off
    enum class Kind {
        up, down, left, right, confirm, cancel,  // The actions of those names.
        key,                                     // If it is handled, it does not count as an action.
        text, composition,
        hover, press, drag, release, wheel,
        click,    // Follows a release on the widget that was pressed.
        dismiss,  // It has lost the focus, or there was a press outside it and its overlay.
    };
    // clang-format on
    enum class Device { keyboard, pad, mouse, touch };

    Kind kind{};
    Device device{};  ///< Scripted actions count as a pad's.
    int player = 0;
    bool is_repeat = false;
    Key key{};
    bool shift = false;
    bool ctrl = false;  ///< Or the Command key.
    char shortcut = 0;  ///< With `ctrl`, the small letter that is printed on the key.
    std::string_view text{};
    int caret = 0;  ///< Of a composition, in code points.
    Vec2 position{};
    Vec2 origin{};  ///< Of the press that began a drag.
    Vec2 delta{};   ///< Of a drag; or a wheel's notches.

    bool activates() const { return kind == Kind::confirm || kind == Kind::click; }
};

/// A part of the UI, which owns its children. A plain one lays them over each other, each by its anchor.
/// To make a kind of your own, set its `traits` and override some of the virtual functions.
class Widget : public WidgetOptions, public detail::SizedObject {
public:
    static constexpr int max_depth = 64;

    Widget();
    Widget(const Widget&) = delete;
    Widget& operator=(const Widget&) = delete;
    virtual ~Widget();

    /// Makes a last child. The reference lasts until the end of the tick in which it is removed.
    template <typename Kind, typename... Args>
    Kind& add(const WidgetOptions& options, Args&&... args) {
        return static_cast<Kind&>(adopt(new Kind(static_cast<Args&&>(args)...), &options));
    }
    template <typename Kind, typename... Args>
        requires std::is_constructible_v<Kind, Args...>
    Kind& add(Args&&... args) {
        return static_cast<Kind&>(adopt(new Kind(static_cast<Args&&>(args)...), nullptr));
    }
    /// These two are safe in its own callbacks. `clear` removes only its children.
    void remove();
    void clear();

    Widget* parent() const;
    std::vector<Widget*> children() const;
    /// These two throw until it is in a UI, and so in its constructor.
    Ui& ui() const;
    const Theme& theme() const;

    /// On the canvas, as of the end of the last update.
    Rect bounds() const;
    /// Inside the padding.
    Rect content() const;
    /// Whether it and all above it are.
    bool is_enabled() const;
    bool is_focused() const;
    bool is_hovered() const;
    bool is_pressed() const;

protected:
    struct Traits {
        bool interactive = false;  ///< It can take the focus.
        bool solid = false;        ///< A click on it does not reach the game. So it is with all interactive ones.
        bool clips = false;        ///< Its children show only inside its bounds.
        bool takes_text = false;   ///< It is sent typed text, and keeps the focus when a pointer moves away.
        bool shrinks_x = false;    ///< It can be measured again with less room, when a row is too long.
        bool shrinks_y = false;
        /// It uses left and right itself, so spatial focus finds another way to the widgets beside it.
        bool takes_sideways = false;
    };

    /// Runs before each layout while the widget shows. It may add, remove or hide the widget's children.
    virtual void before_layout() {}
    /// The size of its content, if it has at most `room`.
    virtual Vec2 measure(Vec2 room);
    /// Its bounds are known; places its children.
    virtual void arrange();
    virtual Insets usual_padding() const { return 0; }
    /// Before its children.
    virtual void paint(Renderer& /*renderer*/) const {}
    /// While it has the focus and this is not empty, `paint_overlay` is called after the whole tree is drawn, and
    /// pointers inside it count as on this widget.
    virtual Rect overlay_area() const { return {}; }
    virtual void paint_overlay(Renderer& /*renderer*/) const {}
    /// Returns whether it has used the input. If not, its parent is asked, and at last the focus moves.
    virtual bool handle(const UiInput& /*input*/) { return false; }
    /// Once a tick while it shows, after the input.
    virtual void update(float /*dt*/) {}
    /// If it clips: a descendant with those bounds has taken the focus.
    virtual void reveal(Rect /*area*/) {}

    /// For `measure` and `arrange`. `fit` gives a child's size with its padding.
    static Vec2 fit(Widget& child, Vec2 room);
    static void place(Widget& child, Rect area);
    /// The one for its state.
    const Background& background(const Skin& skin) const;
    /// The theme's, and dim if it is disabled.
    Color text_color() const;
    /// In the theme's font.
    void lay_out(TextLayout& layout, std::string_view text) const;

    Traits traits;

private:
    friend detail::UiNode;
    Widget& adopt(Widget* owned, const WidgetOptions* options);

    detail::UiNode* node_;  ///< Owned.
};

}  // namespace parlor
