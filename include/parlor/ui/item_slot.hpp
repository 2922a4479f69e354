#pragma once

#include <optional>

#include "parlor/ui/widget.hpp"

namespace parlor {

namespace detail {
class DragAndDrop;
}

/// Names a place for an item, in the game's own terms, such as `{"bag", 3}`.
struct SlotAddress {
    std::string container{};
    int index = 0;

    friend bool operator==(const SlotAddress&, const SlotAddress&) = default;
};

/// What an ItemSlot holds, and what it accepts. With neither an icon nor a text, the slot is empty.
struct SlotOptions {
    Sprite icon{};          ///< The item's picture, which is enlarged by a whole factor, or else shrunk, to fit.
    std::string text{};     ///< Text for the icon's corner, such as a count. With no icon, it is centred.
    bool draggable = true;  ///< If false, the item cannot be picked up, though others can be dropped here.
    /// Returns whether the item from that slot may be dropped here. With no function, any item may.
    std::function<bool(const SlotAddress& from)> accepts{};
};

/// What has happened to an immediate-mode slot during this tick.
struct SlotResult {
    std::optional<SlotAddress> dropped{};  ///< The slot whose item a player has dropped on this one.
    bool clicked = false;                  ///< A player has used the slot, and there was nothing to pick up or drop.
};

/// A place for one item, which players drag to another slot. They can also pick the item up with confirm, a click or a
/// tap, put it down in the same way, and put it back with cancel. The slot only reports a drop: the game moves the
/// item.
class ItemSlot : public Widget, public SlotOptions {
public:
    explicit ItemSlot(SlotAddress place = {}, const SlotOptions& options = {});

    SlotAddress address;  ///< The slot's identity, which other slots receive when its item is dropped.
    /// Runs before the game's update, when a player has dropped the item of another slot here.
    std::function<void(ItemSlot&, const SlotAddress& from)> on_drop;
    /// Runs before the game's update, when a player has used the slot and there was nothing to pick up or drop.
    std::function<void(ItemSlot&)> on_click;

protected:
    Vec2 measure(Vec2 room) override;
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

private:
    friend Ui;
    friend detail::DragAndDrop;

    TextLayout layout_;
    std::vector<SlotAddress> refused_;    ///< The addresses of the carried items that `accepts` has refused.
    std::optional<SlotAddress> dropped_;  ///< A drop that the game has yet to collect from an immediate-mode slot.
};

}  // namespace parlor
