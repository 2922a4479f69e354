#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "parlor/audio/sound.hpp"

namespace parlor {

namespace detail::audio {
class Recorder;
class State;
}  // namespace detail::audio

/// The options of a microphone recording.
struct RecordOptions {
    /// The longest recording, in seconds, up to 1,200. The default is 30 for a buffer, and no limit for a stream or a
    /// file.
    std::optional<float> max_seconds{};
    /// Whether replays and the flight recorder store the sound, at 96 kB a second. Otherwise a replay receives silence
    /// of the same length, and only `level()` is reproduced.
    bool in_replays = false;
};

/// A recording from the microphone, in mono at `mix_rate`. It collects its samples at the end of each tick, so replays
/// reproduce everything that it reports. Destroying it stops it.
class Recording {
public:
    /// Makes a recording that has already stopped.
    Recording() = default;
    Recording(Recording&& other) noexcept;
    Recording& operator=(Recording&& other) noexcept;
    ~Recording();

    /// Returns false once the recording has been stopped, has reached `max_seconds`, or has lost its microphone.
    bool is_recording() const;
    /// Returns the length that has been recorded so far.
    float seconds() const;
    /// Returns the peak sample of the last tick that had any samples, from 0 to 1.
    float level() const;
    /// Returns how many frames were lost because the game did not tick for several seconds.
    std::int64_t dropped() const;
    /// Returns whether the microphone was unplugged. What was recorded before that is kept.
    bool is_lost() const;

    /// Closes the microphone. The first call returns a buffer's samples, and in other cases the result is an empty
    /// sound. Throws, once, if the stream or the file could not take all the samples. Do not call it in `draw`.
    Sound stop();

private:
    friend detail::audio::State;
    std::shared_ptr<detail::audio::Recorder> recorder_;
};

}  // namespace parlor
