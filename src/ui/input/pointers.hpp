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

        int player() const { return device == UiInput::Device::pad ? number : 0; }
        bool operator==(const Id&) const = default;
    };
    static constexpr Id mouse{UiInput::Device::mouse, 0};

    /// From a press to its release.
    struct Grab {
        static constexpr float long_press_seconds = 0.5f;

        Id id{};
        UiNode* node = nullptr;
        Vec2 origin{};
        Vec2 position{};
        bool is_used = false;
        bool has_moved = false;  ///< It has gone far enough to be a drag.
        bool clicks = true;      ///< False once it has shown a tooltip.
        float rested = 0;        ///< The seconds for which a finger stayed where it came down.

        bool is_long_press() const { return rested >= long_press_seconds; }
    };

    /// Which widgets a search by position finds.
    enum class Hit { solid, solid_or_tooltip };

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

    /// Returns the topmost such widget there that no modal one keeps from the player.
    UiNode* hit(Vec2 position, int player, Hit kinds = Hit::solid) const;
    /// Returns the topmost solid widget there, if that player may use it.
    UiNode* target(Vec2 position, int player) const;

    bool is_down(Id id) const { return grab_of(id) != nullptr; }
    /// Null unless that pointer is down.
    const Grab* grab_of(Id id) const;
    /// Returns where the mouse or the cursor is, if one of them leads that focus.
    std::optional<Vec2> hover_point(const Focus& focus) const;
    /// Returns where a focus's player is pointing without acting: by hovering, or with a long press.
    std::optional<Vec2> resting_point(const Focus& focus) const;
    /// Times the fingers that are held still.
    void advance(float dt);
    /// Keeps the long presses that are under way from ending in clicks.
    void spend_long_presses();

    /// Moves a virtual cursor, and with it the focus.
    void move_cursor(Focus& focus, int player, Vec2 position);
    /// The same by a step, which at the edge of a list scrolls that first.
    void push_cursor(Focus& focus, int player, Vec2 step);
    /// Until it moves again, so that a mouse at rest does not light a second widget.
    void hide_mouse() { mouse_.reset(); }
    /// For one that went down before there was a UI.
    void leave_to_game(Id id) { grabs_.push_back({.id = id, .has_moved = true}); }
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
