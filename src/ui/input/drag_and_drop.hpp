#pragma once

#include <optional>

#include "parlor/ui/item_slot.hpp"
#include "ui/input/pointers.hpp"

namespace parlor::detail {

/// The items that players are carrying from slot to slot, at most one for each focus. An item is known by its slot's
/// address, so it can be carried on while that slot is on another tab, or has scrolled out of a list.
class DragAndDrop {
public:
    explicit DragAndDrop(UiState& state) : state_(state) {}

    /// Returns the slot whose item that focus is carrying, or nothing.
    std::optional<SlotAddress> carried_by(const Focus& focus) const;
    /// Whether the slot's item is being carried, or has been dropped in this tick.
    bool is_lifted(const ItemSlot& slot) const;
    /// Whether an item is over the slot, and could be dropped there.
    bool is_aimed_at(const ItemSlot& slot) const;

    // These return whether they have used the input.

    /// For confirm, a click or a tap on a slot.
    bool pick_up_or_put_down(ItemSlot& slot, int player);
    /// Starts to drag the item of the slot that a pointer has pressed, once the pointer has gone far enough.
    bool start_drag(const Pointers::Grab& grab);
    /// Drops what a pointer is dragging on the slot that it is over, or else puts that back.
    bool end_drag(Pointers::Id pointer, const UiNode* under);
    bool cancel(const Focus& focus);

    /// Asks a slot's `accepts` about each item that could reach it.
    void judge(ItemSlot& slot);
    void start_tick() { emptied_.clear(); }
    /// Scrolls the lists at whose edges items are being held.
    void advance(float dt);
    /// Follows what the game has done to the slots, after the layout.
    void finish_tick();
    void draw(Renderer& r) const;

private:
    /// A slot, by what outlasts its widget. Two players' panels may use the same addresses.
    struct Source {
        SlotAddress address{};
        int owner = Widget::anyone;

        static Source of(const ItemSlot& slot) { return {slot.address, UiNode::of(slot).owner()}; }
        bool operator==(const Source&) const = default;
    };

    struct Carry {
        Source source{};
        int player = 0;
        int focus = Widget::anyone;             ///< The `player` of the focus that carries it.
        std::optional<Pointers::Id> pointer{};  ///< Set while a pointer holds it.
        Sprite icon{};
        TextLayout text{};
        Rect area{};                   ///< Where it is drawn.
        std::optional<Source> over{};  ///< The slot that would take it.
    };

    bool can_lift(const ItemSlot& slot) const;
    bool can_reach(const Carry& carry, const UiNode& node) const;
    void lift(const ItemSlot& slot, int player, std::optional<Pointers::Id> pointer);
    /// Returns false, and goes on carrying, if the slot refuses the item.
    bool drop(int focus, ItemSlot& slot);
    /// Returns false if the item can be carried no longer.
    bool follow_slots(Carry& carry, const std::vector<ItemSlot*>& slots) const;
    void place(Carry& carry);

    UiState& state_;
    std::vector<Carry> carries_;
    /// Those whose items have been dropped in this tick. An immediate-mode slot may show its old item until the next.
    std::vector<Source> emptied_;
    bool has_judged_ = false;
};

}  // namespace parlor::detail
