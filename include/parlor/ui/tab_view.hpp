#pragma once

#include "parlor/core/function_ref.hpp"
#include "parlor/ui/containers.hpp"

namespace parlor {

namespace detail {
class TabButton;
}

/// A column that is one page of a TabView. While it is disabled or not visible, so is its tab.
class TabPage : public Column {
public:
    explicit TabPage(std::string_view words = "") : title(words) {}

    std::string title;  ///< The text on its tab.
};

/// A row of tabs, one for each TabPage that is added to it, above the page that is chosen. A player chooses with a
/// click or a tap, with left and right on the tabs, or from anywhere with the shoulder buttons or Ctrl+Tab.
class TabView : public Column {
public:
    TabView();

    /// The page that shows. If that page is missing or cannot be used, this becomes the first one that can.
    int index = 0;
    /// Runs before the game's update, when a player has chosen another page.
    std::function<void(TabView&)> on_change;

protected:
    void before_layout() override;

private:
    friend Ui;
    friend detail::TabButton;

    /// The immediate-mode form: gives the view pages of those titles, and returns the one that shows, if any.
    TabPage* declare_pages(int count, FunctionRef<std::string_view(int)> title_of);
    std::vector<TabPage*> pages() const;
    /// Shows the page of `index` alone, and brings the tabs up to date.
    void show_page();
    /// Chooses the next page that can be used, forward or back.
    void step(bool is_forward, bool wraps);
    void choose(int chosen);

    bool is_declared_ = false;
};

}  // namespace parlor
