#pragma once

#include <cstdint>

#include "parlor/core/lifetime.hpp"
#include "ui/node.hpp"

namespace parlor::detail {

/// The root of the retained widgets that belong to one scene. It covers the canvas, and lies under `Ui::root()`.
class WidgetLayer final : public Widget, public Watchable {
public:
    enum class Mode {
        active,
        frozen,  ///< Its widgets show, and take no input.
        hidden,
    };

    /// Adds a layer to a UI, which owns it. One with a higher `order` lies above one with a lower.
    static WidgetLayer& add_to(UiState& ui, std::uint64_t order);

    /// A layer that stops being active remembers which of its widgets had a focus.
    void set_mode(Mode mode);
    /// Gives the focus back to the widgets that lost it when the layer stopped being active.
    void return_focus();
    /// Removes the layer, and frees its widgets at once, since they may refer to a scene that is about to go.
    void discard();

private:
    std::uint64_t order_ = 0;
    bool owes_focus_ = false;
};

}  // namespace parlor::detail
