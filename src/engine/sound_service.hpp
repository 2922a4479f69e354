#pragma once

#include <cstdint>
#include <span>

#include "parlor/audio/audio.hpp"
#include "parlor/gfx/camera2d.hpp"

namespace parlor {

/// A game's sound, as the loop sees it. Behind this, only a game that calls `ctx.audio()` links the mixer.
class SoundService {
public:
    virtual ~SoundService() = default;

    virtual Audio& audio() = 0;
    /// After an update of so many frames. It fills `stereo` with them, unless that is empty.
    virtual void finish_tick(std::int64_t frames, std::span<float> stereo) = 0;
    /// Silences the speakers, until a tick finishes that is audible.
    virtual void hush() = 0;
    virtual void close_recordings() = 0;
    virtual bool is_busy() const = 0;
};

inline Ear ear_of(const Camera2D& camera) {
    return {camera.center(), Vec2::from_angle(camera.rotation()),
            static_cast<float>(camera.view_size().w) / 2 / camera.zoom()};
}

}  // namespace parlor
