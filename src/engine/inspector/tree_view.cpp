#include "engine/inspector/tree_view.hpp"

#include <algorithm>

#include "core/strings/utf8.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {
namespace {

constexpr float tree_indent = 8;
constexpr float tree_bar_width = 4;

}  // namespace

std::vector<TreeView::Row> TreeView::list_rows(const GameOutline& outline, const std::string& filter) const {
    const std::vector<GameOutline::Stage::Node> nodes = outline.tree();
    const std::string wanted = ascii_lower(filter);
    std::vector<Row> rows;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto [node, depth] = nodes[i];
        if (!wanted.empty()) {
            if (ascii_lower(outline.label(node)).find(wanted) != std::string::npos) rows.push_back({node});
            continue;
        }
        const auto is_child_next = [&, own = depth] { return i + 1 < nodes.size() && nodes[i + 1].depth > own; };
        rows.push_back({node, depth, is_child_next()});
        while (folded_.contains(node) && is_child_next()) ++i;
    }
    return rows;
}

void TreeView::unfold_parents(const GameOutline& outline, Id node) {
    std::vector<Id> parents;
    for (const auto [each, depth] : outline.tree()) {
        parents.resize(depth);
        if (each == node) break;
        parents.push_back(each);
    }
    for (const Id parent : parents) folded_.erase(parent);
}

void TreeView::show(const GameOutline& outline, const std::string& filter, Id& selected) {
    if (clicked_) selected = selected_ = *std::exchange(clicked_, std::nullopt);
    const bool has_new_filter = std::exchange(filter_, filter) != filter;
    // The list has no height in its first frame.
    const bool is_new = rows_shown() > 0 && (std::exchange(selected_, selected) != selected || has_new_filter);
    if (is_new) unfold_parents(outline, selected);
    const std::vector<Row> rows = list_rows(outline, filter);
    rows_ = static_cast<float>(rows.size());
    const auto place = static_cast<float>(std::ranges::find(rows, selected, &Row::id) - rows.begin());
    if (is_new && place < rows_ && (place < first_row_ || place >= first_row_ + rows_shown()))
        first_row_ = place - std::floor(rows_shown() / 2);
    first_row_ = std::clamp(first_row_, 0.0f, std::max(rows_ - rows_shown(), 0.0f));

    shown_.clear();
    for (auto row = rows.begin() + static_cast<std::ptrdiff_t>(first_row_);
         row != rows.end() && static_cast<float>(shown_.size()) < rows_shown(); ++row)
        shown_.emplace_back(*row, outline.label(row->id));
}

void TreeView::paint(Renderer& r) const {
    r.fill_rect(bounds(), Color::hex("151929"));
    r.with_clip(bounds(), [&] {
        for (Vec2 pen = content().position(); const auto& [row, label] : shown_) {
            if (row.id == selected_) r.fill_rect({pen.x, pen.y, content().w, row_height()}, theme().track);
            const Vec2 start = pen + Vec2{2 + static_cast<float>(row.depth) * tree_indent, 0};
            if (row.has_children)
                theme().font.draw(r, folded_.contains(row.id) ? "+" : "-", start, {.color = theme().dim_text});
            theme().font.draw(r, label, start + Vec2{tree_indent, 0},
                              {.color = row.depth == 0 ? theme().accent : theme().text});
            pen.y += row_height();
        }
    });
    if (rows_ <= rows_shown()) return;
    const float length = std::max(content().h * rows_shown() / rows_, 2 * tree_bar_width);
    const float top = content().y + (content().h - length) * first_row_ / (rows_ - rows_shown());
    r.fill_rect({content().end().x - tree_bar_width, top, tree_bar_width, length}, theme().dim_text);
}

bool TreeView::handle(const UiInput& input) {
    using Kind = UiInput::Kind;
    const Vec2 start = input.kind == Kind::drag ? input.origin : input.position;
    const bool is_on_bar = rows_ > rows_shown() && start.x >= content().end().x - 2 * tree_bar_width;
    const float down = input.position.y - content().y;
    if (input.kind == Kind::wheel) first_row_ -= 3 * input.delta.y;
    if (is_on_bar && (input.kind == Kind::press || input.kind == Kind::drag))
        first_row_ = down / content().h * rows_ - rows_shown() / 2;
    if (is_on_bar || input.kind != Kind::press ||
        !(down >= 0 && down < static_cast<float>(shown_.size()) * row_height()))
        return true;
    const Row& row = shown_[static_cast<std::size_t>(down / row_height())].first;
    if (!row.has_children || start.x - content().x > static_cast<float>(row.depth + 1) * tree_indent + 2) {
        clicked_ = row.id;
    } else if (folded_.erase(row.id) == 0) {
        folded_.insert(row.id);
    }
    return true;
}

}  // namespace parlor
