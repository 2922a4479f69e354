#pragma once

#include <optional>

#include "parlor/core/function_ref.hpp"
#include "parlor/ui/containers.hpp"

namespace parlor {

/// The shape of a ListView's rows.
struct ListOptions {
    int columns = 1;       ///< The number of items in a row. More than one makes a grid that scrolls.
    float row_height = 0;  ///< With 0, all rows are as high as the highest that has been built.
};

/// A virtualised scrolling list, which has widgets only for the visible items, so that its length costs nothing. An
/// item's widgets lie side by side, and a single one fills the item. They are removed when the item scrolls out of
/// view, unless one of them has the focus, so keep lasting state in the game's own data.
class ListView : public Widget, public ListOptions {
public:
    /// Adds the widgets of the item that has that index to `item`.
    using Builder = std::function<void(Widget& item, int index)>;

    explicit ListView(int item_count = 0, Builder builder = {}, const ListOptions& options = {});

    /// Rebuilds the visible items, after their data has changed.
    void refresh();
    /// Scrolls just far enough to show an item. An index outside the list means the nearest end.
    void scroll_to(int index);
    /// Scrolls to an item as `scroll_to` does, and gives the focus to its first widget that can take it.
    void focus_item(int index);
    /// Returns the index of the item that has the focus in it, or nothing if none has.
    std::optional<int> focused_item() const;

    int count;  ///< The number of items, which may change at any time. A negative one throws.
    /// Makes an item's widgets. It runs during layout, for each item that comes into view.
    Builder build;

protected:
    void before_layout() override;
    Vec2 measure(Vec2 room) override;
    void arrange() override;
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;
    void reveal(Rect area) override;

private:
    friend Ui;
    class Item;

    /// An item to scroll to.
    struct Request {
        int index = 0;
        bool takes_focus = false;
    };

    /// The immediate-mode form: calls `visit` for each item that is needed, in place of `build`.
    void declare_items(FunctionRef<void(Widget& item, int index)> visit);
    void check() const;
    int row_count() const;
    /// The distance from one row's top to the next one's.
    float pitch() const;
    detail::Scroller scroller() const;
    void follow(const detail::Scroller& moved);
    bool handle_key(Key key);
    std::vector<Item*> items() const;
    /// Returns the sorted indices of the items that a view of that height needs.
    std::vector<int> needed_items(float view_height) const;
    /// Adds the items that are needed and removes the others. Returns whether any was added.
    bool update_items(float view_height);
    void fit_items(float width);
    void scroll_to_request();
    void finish_request();

    double scroll_ = 0;  ///< A float could not count single units in a long list.
    Vec2 item_size_{};   ///< The largest so far.
    float measured_line_ = 0;
    float measured_width_ = 0;
    std::optional<Request> request_;
    int declared_count_ = 0;
    bool is_declared_ = false;
    bool is_stale_ = false;
    bool is_dragged_ = false;
};

}  // namespace parlor
