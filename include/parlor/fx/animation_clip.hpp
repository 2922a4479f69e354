#pragma once

#include <span>
#include <vector>

#include "parlor/core/shared_data.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

namespace detail {
struct ClipOriginal;
}

/// What a clip does when it reaches its last frame.
enum class Playback {
    loop,       ///< Starts again from the first frame.
    once,       ///< Stops on the last frame.
    ping_pong,  ///< Plays forward and back for ever, showing each end once in a cycle: 0 1 2 1 0 1.
};

/// The timing of an AnimationClip.
struct ClipOptions {
    float fps = 10;                    ///< Frames a second.
    std::vector<float> frame_times{};  ///< The seconds for each frame, used instead of `fps`.
    Playback playback = Playback::loop;
    bool reverse = false;  ///< Starts from the last frame.
};

/// The sprites of an animation, and their timing. Its copies share their data, and only a hot reload changes it. Times
/// are treated as exact fractions, so a frame of 0.1 s lasts exactly six ticks of 1/60 s.
class AnimationClip {
public:
    /// Makes an empty clip, to assign to later. Asking it for a frame throws.
    AnimationClip() = default;
    /// Makes a clip from frames. Throws unless there is at least one, and each has a finite time above 0.
    explicit AnimationClip(std::vector<Sprite> frames, const ClipOptions& options = {});

    /// Returns the sprite that shows `time` seconds after the start. For a negative time, a repeating clip is in an
    /// earlier cycle.
    Sprite frame_at(double time) const;
    /// Returns the index into `frames()` of the sprite that shows `time` seconds after the start.
    int index_at(double time) const;
    /// Returns whether, `time` seconds after the start, a clip that plays once has shown its last frame in full.
    bool finished_at(double time) const;

    /// Returns the clip's sprites, in the order in which they were given.
    std::span<const Sprite> frames() const;
    /// Returns the length of one cycle, in seconds. A ping-pong cycle goes there and back.
    double seconds() const;
    /// Returns whether the clip plays for ever.
    bool repeats() const;

private:
    friend class Animator;
    friend detail::ClipOriginal;

    /// Returns a time at which the last frame of a cycle shows, and at which a clip that plays once has finished.
    double last_frame_time() const;

    struct Timeline;
    const Timeline& timeline() const;

    detail::SharedData<Timeline> timeline_;
};

}  // namespace parlor
