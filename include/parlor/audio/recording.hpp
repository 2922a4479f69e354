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

struct RecordOptions {
    /// Up to 1,200. By default 30 for a buffer, and no cap for a stream or a file.
    std::optional<float> max_seconds{};
    /// Whether replays and the flight recorder hold the sound, at 96 kB a second. Otherwise a replay hears silence of
    /// the same length, and only `level()` is as it was.
    bool in_replays = false;
};

/// An open microphone: mono, at `mix_rate`. It takes what has been heard at the end of each tick, so all that it
/// reports is in replays. To destroy it is to stop it.
class Recording {
public:
    /// One that has stopped.
    Recording() = default;
    Recording(Recording&& other) noexcept;
    Recording& operator=(Recording&& other) noexcept;
    ~Recording();

    /// False once it is stopped, it has reached its cap, or its microphone is lost.
    bool is_recording() const;
    float seconds() const;
    /// The highest sample of the last tick that had any, from 0 to 1.
    float level() const;
    /// The frames that were heard but are missing, because the game did not tick for several seconds.
    std::int64_t dropped() const;
    /// Whether the microphone was unplugged. What came before that is kept.
    bool is_lost() const;

    /// Closes the microphone, and gives a buffer's samples, once; otherwise an empty sound. To call it again is
    /// harmless. Throws, once, if the stream or the file could not take it all. Not in draw.
    Sound stop();

private:
    friend detail::audio::State;
    std::shared_ptr<detail::audio::Recorder> recorder_;
};

}  // namespace parlor
