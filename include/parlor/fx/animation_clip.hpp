#pragma once

#include <span>
#include <vector>

#include "parlor/core/shared_data.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

namespace detail {
struct ClipOriginal;
}

enum class Playback {
    loop,
    once,       ///< Then it holds the last frame.
    ping_pong,  ///< There and back for ever, showing each end once a turn: 0 1 2 1 0 1.
};

struct ClipOptions {
    float fps = 10;
    std::vector<float> frame_times{};  ///< Seconds for each frame, in place of `fps`.
    Playback playback = Playback::loop;
    bool reverse = false;  ///< Starts from the last frame.
};

/// Sprites and their timing. Only a hot reload changes it, and its copies share their data.
/// Times count as the fractions that they stand for, so a frame of 0.1 s lasts exactly six ticks of 1/60 s.
class AnimationClip {
public:
    /// An empty clip, to assign to later. Asking it for a frame throws.
    AnimationClip() = default;
    /// Throws unless there is a frame, and each has a finite time above 0.
    explicit AnimationClip(std::vector<Sprite> frames, const ClipOptions& options = {});

    /// What shows `time` seconds after the start. Before the start, a repeating clip is on an earlier turn.
    Sprite frame_at(double time) const;
    /// The same, as an index into `frames()`.
    int index_at(double time) const;
    /// Whether a clip that plays once has shown its last frame for all of that frame's time.
    bool finished_at(double time) const;

    /// In the order given.
    std::span<const Sprite> frames() const;
    /// Seconds for one turn; for ping-pong, there and back.
    double seconds() const;
    bool repeats() const;

private:
    friend class Animator;
    friend detail::ClipOriginal;

    /// A time at which the last frame of a turn shows, and at which a clip that plays once has finished.
    double last_frame_time() const;

    struct Timeline;
    const Timeline& timeline() const;

    detail::SharedData<Timeline> timeline_;
};

}  // namespace parlor
