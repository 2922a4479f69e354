#pragma once

#include <cstdint>
#include <string_view>

namespace parlor::detail::audio {

/// The loop that a sound file states, in frames.
struct LoopPoints {
    /// Whether the loop holds any of a sound of that length.
    bool fits(std::int64_t frames) const { return start < end_within(frames); }
    /// Returns the loop with its end set, and cut to the sound's. One that does not fit gives the whole sound.
    LoopPoints within(std::int64_t frames) const;

    std::int64_t start = 0;
    std::int64_t end = 0;  ///< The first frame after the loop. 0 is the sound's end.

private:
    std::int64_t end_within(std::int64_t frames) const { return end > 0 && end < frames ? end : frames; }
};

/// Finds a loop in the Vorbis comments of a Vorbis, Opus or FLAC file.
class LoopTags {
public:
    /// Takes a comment, as "KEY=value". Tags that hold a time are turned into frames at `sample_rate`.
    void add(std::string_view comment, int sample_rate);
    LoopPoints loop() const;

private:
    std::int64_t start_ = 0;
    std::int64_t end_ = 0;
    std::int64_t length_ = 0;
};

}  // namespace parlor::detail::audio
