#pragma once

#include "gfx/recording/recorder.hpp"

namespace parlor::detail {

/// The short way to record plain rectangles. It holds what it needs of the recorder's state, which must not change
/// while it lives, so that a loop keeps that in registers.
class BoxBatch {
public:
    [[gnu::always_inline]] explicit BoxBatch(const Renderer& r)
        : recorder_(Recorder::of(r)),
          makes_boxes_(recorder_.state.makes_boxes),
          scale_{recorder_.state.to_target.x_axis.x, recorder_.state.to_target.y_axis.y},
          origin_(lanes_of(recorder_.state.to_target.origin)),
          clip_(recorder_.clip_lanes()) {}

    /// Returns false if the rectangle needs the long way, and has not been drawn.
    [[gnu::always_inline]] bool add(Rect rect, Color color) const {
        if (!makes_boxes_ || !recorder_.can_add_directly() || color.a == 0 || rect.empty()) return false;
        const PointLanes from = lanes_of(rect.position());
        const BoxBits box = clip_.between(from * scale_ + origin_, (from + lanes_of(rect.size())) * scale_ + origin_);
        if (box != BoxBits::none) recorder_.add_directly(box, premultiply(color));
        return true;
    }

private:
    Recorder& recorder_;
    bool makes_boxes_;
    PointLanes scale_;
    PointLanes origin_;
    ClipLanes clip_;
};

}  // namespace parlor::detail
