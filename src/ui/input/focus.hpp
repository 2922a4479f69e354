#pragma once

#include <deque>
#include <optional>

#include "ui/node.hpp"

namespace parlor::detail {

/// Where one player's input goes, or that of all who have no panel of their own.
struct Focus {
    /// A modal widget that shows, and what had the focus before it.
    struct Trap {
        UiNode* modal = nullptr;
        UiNode* before = nullptr;
    };

    int player = Widget::anyone;
    UiNode* node = nullptr;
    std::vector<Trap> traps{};  ///< The last is in force.
    bool is_active = false;     ///< It has something to go to, or a trap of its own.
    bool must_reveal = false;
    bool is_engaged = false;  ///< Its widget was chosen, and is not just under a cursor.
    bool has_roamed = false;  ///< A pointer has led it since its widgets appeared, so it may be nowhere on purpose.
    std::optional<Vec2> cursor{};
    bool follows_mouse = false;                     ///< Then the system draws the cursor.
    UiInput::Device device = UiInput::Device::pad;  ///< The last one that was used.

    bool is_led_by_pointer() const { return device == UiInput::Device::mouse || device == UiInput::Device::touch; }
};

class FocusManager {
public:
    explicit FocusManager(UiState& state) : state_(state), all_(1) {}

    const std::deque<Focus>& all() const { return all_; }
    /// Those that show, in the order that they opened.
    const std::vector<UiNode*>& modals() const { return modals_; }
    Focus& shared() { return all_.front(); }
    /// It is made if it is new, and lasts.
    Focus& of(int owner);
    /// That player's own if it is active, or else the shared one.
    Focus& driven_by(int player);
    const UiNode* node_driven_by(int player) const;
    bool is_on(const UiNode& node) const;
    /// Whether any focus is on that widget or one of its descendants.
    bool is_within(const UiNode& node) const;
    /// Whether no modal widget keeps that player from it.
    bool is_in_reach(const UiNode& node, int player) const;
    bool can_hold(const Focus& focus, const UiNode& node) const;
    /// Whether navigation goes to it.
    bool is_stop(const Focus& focus, const UiNode& node) const {
        return node.widget.focusable && can_hold(focus, node);
    }
    Vec2 cursor_of(const Focus& focus) const;

    UiNode* first_stop(const Focus& focus) const;
    UiNode* first_stop(const Focus& focus, UiNode& family) const;

    /// Null is nowhere.
    void move(Focus& focus, UiNode* node);
    /// In pointer mode, the cursor goes there too.
    void jump(Focus& focus, UiNode* node);
    void ensure(Focus& focus);
    void ensure_all();
    /// Goes to the next stop in order, or the one before, passing over those inside `skipped`.
    void step(Focus& focus, bool forward, bool wraps, const UiNode* skipped = nullptr);
    /// Moves by rows and columns inside a grid. Elsewhere, and out of a grid, it moves as the focus mode says.
    void step_toward(Focus& focus, Vec2 direction);
    /// As if there had been no input yet, for each focus that is in there.
    void drop_within(const UiNode& node);

    /// Follows changes to the tree: modal widgets, and what is removed, hidden or disabled. True if a focus moved.
    bool repair();
    void forget_gone();
    /// Scrolls to what has just been given the focus. It must have been laid out.
    void reveal();

private:
    /// Returns the focus's own widget and the other stops of a family, in order, but none inside `skipped`.
    std::vector<UiNode*> stops_in(UiNode& family, const Focus& focus, const UiNode* skipped) const;
    UiNode* heir_of(const Focus& focus, const UiNode& lost) const;
    void follow_modals(Focus& focus);

    UiState& state_;
    std::deque<Focus> all_;
    std::vector<UiNode*> modals_;
};

Color color_of_player(int player);

}  // namespace parlor::detail
