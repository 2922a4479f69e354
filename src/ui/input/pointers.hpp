#pragma once

#include <optional>

#include "ui/input/focus.hpp"

namespace parlor::detail {

/// The mouse, fingers and virtual cursors: what they are over, and what they hold.
class Pointers {
public:
    /// Tells one from the others.
    struct Id {
        UiInput::Device device{};
        int number = 0;  ///< Of a finger; or for a cursor, the player.

        bool operator==(const Id&) const = default;
    };
    static constexpr Id mouse{UiInput::Device::mouse, 0};

    explicit Pointers(UiState& state) : state_(state) {}

    // These return whether the UI has used it, so that the game must not.

    bool press(Id id, Vec2 position, bool shift = false);
    bool move(Id id, Vec2 position);
    bool release(Id id, Vec2 position);
    bool turn_wheel(Vec2 position, Vec2 notches);
    /// Whether a click there would be the UI's.
    bool is_covered(Vec2 position) const;

    /// Whether a touch there would land on a control or a list, and not just on a panel or beside a modal widget.
    bool is_on_control(Vec2 position) const;

    /// Notes a press, if it is beside a modal widget.
    void note_if_outside(Vec2 position, int player);

    bool is_down(Id id) const;
    /// Moves a virtual cursor, and with it the focus.
    void move_cursor(Focus& focus, int player, Vec2 position);
    /// The same by a step, which at the edge of a list scrolls that first.
    void push_cursor(Focus& focus, int player, Vec2 step);
    /// Until it moves again, so that a mouse at rest does not light a second widget.
    void hide_mouse() { mouse_.reset(); }
    /// For one that went down before there was a UI.
    void leave_to_game(Id id) { grabs_.push_back({.id = id}); }
    /// With no clicks.
    void release_all() { grabs_.clear(); }
    void cancel(Id id) {
        std::erase_if(grabs_, [id](const Grab& grab) { return grab.id == id; });
    }

    void update_hover();
    void forget_gone();
    bool hovers(const UiNode& node) const;

    /// It holds it, and is still over it.
    bool presses(const UiNode& node) const;

private:
    /// From a press to its release.
    struct Grab {
        Id id{};
        UiNode* node = nullptr;
        Vec2 origin{};
        Vec2 position{};
        bool is_used = false;
    };

    /// The topmost solid widget there.
    UiNode* hit(Vec2 position, int player) const;
    /// The same, if that player may use it.
    UiNode* target(Vec2 position, int player) const;
    /// Systems make a mouse of the first finger, so one touch can arrive as both.
    const Grab* twin_of(Id id, Vec2 position) const;
    bool dismiss_overlays(const UiNode* pressed, int player);
    void engage(UiNode& node);
    /// Scrolls the list that a cursor is about to leave, if that has more. Returns whether it did.
    bool scroll_at_edge(Vec2 from, Vec2 to, int player);
    void point_focus(Focus& focus, int player, Vec2 position);

    UiState& state_;
    std::vector<Grab> grabs_;
    std::optional<Vec2> mouse_;
    std::vector<const UiNode*> hovered_;
};

}  // namespace parlor::detail
