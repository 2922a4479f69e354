#pragma once

#include <optional>
#include <typeinfo>

#include "parlor/core/function_ref.hpp"
#include "parlor/ui/widget.hpp"
#include "ui/child_index.hpp"

namespace parlor::detail {

class UiState;

/// A widget's place in the tree, and the UI's way to its protected parts.
struct UiNode {
    using Traits = Widget::Traits;

    explicit UiNode(Widget& owner) : widget(owner) {}
    static UiNode& of(const Widget& widget) { return *widget.node_; }

    /// Null until it is in a UI.
    UiState* find_state() const;
    UiState& state() const;
    /// To call before a public function changes the widget. It throws in draw.
    void note_change(const char* call) const;
    const Theme& theme() const;
    const Traits& traits() const { return widget.traits; }

    /// By itself, whatever is above it.
    bool shows() const { return widget.visible && !is_removed && !is_hidden; }
    /// It and all above it show and are enabled.
    bool is_usable() const;
    /// It or something above it is removed.
    bool is_gone() const;
    bool is_within(const UiNode& ancestor) const;
    /// The player that it has been given to, or `anyone`.
    int owner() const;
    /// The nearest above it that clips it; null if there is none.
    UiNode* clipper() const;
    /// Returns this widget or the nearest above it that is of that kind; null if there is none.
    template <typename Kind>
    Kind* enclosing() const {
        if (auto* found = dynamic_cast<Kind*>(&widget)) return found;
        return parent != nullptr && !widget.modal ? parent->enclosing<Kind>() : nullptr;
    }
    /// As much of its bounds as is not clipped.
    Rect visible_area() const;

    /// Visits it and its descendants in order, but none below a node for which `visit` is false.
    /// Children that are added meanwhile are visited too.
    void traverse(FunctionRef<bool(UiNode&)> visit);
    /// Visits the children that show inside it. Modal ones float by themselves.
    void each_child(FunctionRef<void(UiNode&)> visit) const;
    /// Offers it to this widget and then to those above, and returns the one that used it.
    UiNode* offer(const UiInput& input);

    UiNode& adopt(Widget* owned) { return of(widget.adopt(owned, nullptr)); }
    /// Returns the place of the first child that has not been declared in this tick, and `fits`; or the number of
    /// children. So twins are told apart by their order. A child that fits has that kind and key.
    template <typename Fits>
    std::size_t find_waiting(const std::type_info& child_kind, std::string_view child_key, const Fits& fits) {
        if (is_indexed()) return child_index_->find(children, child_kind, child_key, fits);
        for (std::size_t place = declared_children; place < children.size(); ++place) {
            if (fits(*children[place])) return place;
            if (start_index()) return find_waiting(child_kind, child_key, fits);
        }
        return children.size();
    }
    std::size_t first_waiting() { return is_indexed() ? child_index_->first_waiting(children) : declared_children; }
    /// Puts a child after those that have been declared in this tick, and returns it.
    Widget& declare(std::size_t place);
    /// Counts none of the children as declared.
    void restart_declaring();
    /// Removes the declared children that were not declared again, and starts over.
    void end_declaring();

    /// Applies the widget's `style`.
    void restyle();
    /// Lets it and its descendants prepare for the layout, and notes which of them can shrink.
    void prepare_layout();
    Vec2 fit(Vec2 room);
    void place(Rect area);
    /// By its anchor, or filling it.
    void place_within(Rect room);
    /// Filling it, but for a side that is fixed, or if it has an anchor.
    void place_in_cell(Rect cell);
    /// The room between its children, in whole units.
    float gap() const;
    void arrange() { widget.arrange(); }
    void paint(Renderer& r) const { widget.paint(r); }
    Rect overlay_area() const { return widget.overlay_area(); }
    void paint_overlay(Renderer& r) const { widget.paint_overlay(r); }
    bool handle(const UiInput& input) { return widget.handle(input); }
    void update(float dt) { widget.update(dt); }
    void reveal(Rect area) { widget.reveal(area); }

    Widget& widget;
    UiNode* parent = nullptr;
    UiState* root_of = nullptr;
    std::vector<std::unique_ptr<Widget>> children;  ///< With those that are removed, until the tick ends.
    bool is_removed = false;
    bool is_hidden = false;     ///< It is the layer of a hidden scene, or the page of a tab that is not chosen.
    bool is_suspended = false;  ///< It is a scene's layer, and that scene is not running.
    bool had_focus = false;     ///< It lost a focus when its layer was suspended.
    int rank = 0;               ///< Its place in the whole tree as the last tick ended; 0 if it is newer.
    /// The scenes' tweens of the widget's fields, which end when this is released.
    std::shared_ptr<void> tweens;

    // Layout.
    std::unique_ptr<Theme> own_theme;
    Insets padding;
    Vec2 wanted;
    Rect bounds;
    bool shrinks_x = false;  ///< It or a descendant.
    bool shrinks_y = false;
    bool can_scroll = false;      ///< It is a list that has more than shows.
    std::optional<int> grid_row;  ///< Set if it is a cell of its parent.

    // Immediate-mode widgets.
    const std::type_info* kind = nullptr;  ///< Null if the widget is retained.
    std::string key;
    std::size_t declared_children = 0;  ///< So far in this tick. They stand first.
    bool was_used = false;              ///< By a player, since it was last declared.
    bool was_submitted = false;
    std::string given_text;  ///< The game's, as it was last declared.

private:
    bool is_indexed() const { return child_index_ && child_index_->is_open(); }
    /// Opens the index, unless so few children are waiting that looking at each is quicker.
    bool start_index();

    std::unique_ptr<ChildIndex> child_index_;
};

/// Notes a player's use of a widget, and calls a copy of its callback, which may then replace itself.
template <typename Kind>
void fire(Kind& widget, std::function<void(Kind&)> callback) {  // NOLINT(performance-unnecessary-value-param)
    UiNode::of(widget).was_used = true;
    if (callback) callback(widget);
}

}  // namespace parlor::detail
