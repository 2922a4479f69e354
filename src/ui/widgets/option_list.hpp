#pragma once

#include <optional>

#include "parlor/core/function_ref.hpp"
#include "parlor/ui/widget.hpp"

namespace parlor::detail {

/// What a Select knows of its choices, and its popup. It holds only the few that show, however many there are.
class OptionList {
public:
    void read(int total, int index, int max_rows, const Theme& theme, FunctionRef<std::string_view(int)> name_of);
    int count() const { return count_; }
    const TextLayout& chosen() const { return chosen_; }
    /// Of the first few, and of the one that is chosen.
    float widest() const { return widest_; }

    /// Places the popup by its select, whether or not it is open.
    void arrange(Rect owner, Size canvas, const Theme& theme);
    void open(int index);
    /// Returns whether it has used the input. If that commits a choice, it closes and sets `committed`.
    bool handle(const UiInput& input, std::optional<int>& committed);
    void paint(Renderer& r, const Theme& theme, int index) const;

    bool is_open = false;
    int highlighted = 0;
    Rect area;

private:
    void highlight(int index);
    void scroll_to(float first);
    bool handle_key(Key key);
    void handle_drag(const UiInput& input);
    bool scrolls() const { return count_ > rows_; }
    Rect bar() const;
    bool is_on_bar(Vec2 point) const;
    std::optional<int> choice_at(Vec2 point) const;

    int count_ = 0;
    TextLayout chosen_;
    std::vector<TextLayout> samples_;
    float widest_ = 0;

    int max_rows_ = 1;
    int rows_ = 1;
    int first_ = 0;
    std::vector<TextLayout> shown_;  ///< From `first_` on.
    Rect inside_;
    float row_height_ = 1;
    float bar_width_ = 0;
    float bar_room_ = 0;  ///< The width of the scroll bar with the gap beside it.
    int first_at_press_ = 0;
    bool is_dragged_ = false;
};

}  // namespace parlor::detail
