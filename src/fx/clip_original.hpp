#pragma once

#include "parlor/fx/animation_clip.hpp"

namespace parlor::detail {

/// Hot reload for clips, which games hold by value.
struct ClipOriginal {
    /// Gives a clip, and all its copies, the frames and the timing of another.
    static void overwrite(const AnimationClip& clip, const AnimationClip& next);
};

}  // namespace parlor::detail
