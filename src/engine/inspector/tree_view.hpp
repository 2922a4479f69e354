#pragma once

#include <cmath>
#include <set>

#include "engine/inspector/game_outline.hpp"
#include "parlor/ui/widget.hpp"

namespace parlor {

/// The inspector's list of scenes and actors. It lays out only the rows that show, however many there are.
class TreeView final : public Widget {
public:
    using Id = GameOutline::Id;

    TreeView() { traits = {.interactive = true, .clips = true}; }

    /// Takes the rows for this frame. With a filter, they are those whose labels have that text. A click has changed
    /// `selected`, and any other change to it scrolls it into view.
    void show(const GameOutline& outline, const std::string& filter, Id& selected);

private:
    struct Row {
        Id id = 0;
        int depth = 0;
        bool has_children = false;
    };

    std::vector<Row> list_rows(const GameOutline& outline, const std::string& filter) const;
    void unfold_parents(const GameOutline& outline, Id node);
    float row_height() const { return theme().font.line_height(); }
    float rows_shown() const { return std::floor(content().h / row_height()); }

    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

    std::vector<std::pair<Row, std::string>> shown_;
    std::set<Id> folded_;
    std::string filter_;
    float rows_ = 0;
    float first_row_ = 0;
    Id selected_ = GameOutline::game;
    std::optional<Id> clicked_;
};

}  // namespace parlor
