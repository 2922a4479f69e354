#pragma once

#include <cstdint>

#include "parlor/audio/audio.hpp"

namespace parlor {

/// Returns how many frames of sound a tick has. They are counted from the start of the play, so that a tick rate which
/// does not divide the mixer's rate does not drift.
inline std::int64_t sound_frames_in(std::int64_t tick, int tick_rate) {
    return (tick + 1) * mix_rate / tick_rate - tick * mix_rate / tick_rate;
}

}  // namespace parlor
