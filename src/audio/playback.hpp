#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "parlor/audio/voice.hpp"

namespace parlor::detail::audio {

/// The least time that a change takes: 8 ms.
inline constexpr std::int64_t declick_frames = 384;
/// Pitch is steady, and gain a straight line, for at most so long.
inline constexpr int block_frames = 128;
/// Of a source's frames to one of the mixer's.
inline constexpr int max_step = 64;
/// Positions count in these parts of a frame.
inline constexpr std::uint64_t whole_frame = std::uint64_t{1} << 32;

/// A block's samples, for the left side and the right.
using StereoBlock = std::array<std::array<float, block_frames>, 2>;

/// Returns the nearest whole number of the mixer's frames.
std::int64_t frames_in(float seconds);

/// A number on its way to another, in a straight line.
struct Ramp {
    float from = 0;
    float to = 0;
    std::int64_t done = 0;
    std::int64_t frames = 0;

    static constexpr Ramp at(float value) { return {value, value}; }
    float value() const {
        return done >= frames ? to : from + (to - from) * (static_cast<float>(done) / static_cast<float>(frames));
    }
    void aim(float target, std::int64_t duration) { *this = {value(), target, 0, duration}; }
    void advance(std::int64_t count) { done = done + count < frames ? done + count : frames; }
    bool has_reached(float target) const { return to == target && done >= frames; }
};

/// A sound with its loop unrolled. Silence lies before it and after it.
struct Timeline {
    static constexpr std::int64_t forever = std::numeric_limits<std::int64_t>::max();

    /// A stretch with no joint in it.
    struct Run {
        std::int64_t frame;  ///< Of the sound; negative for silence.
        std::int64_t count;
    };

    std::int64_t frames = 0;
    std::int64_t loop_start = 0;
    std::int64_t loop_end = 0;
    std::int64_t repeats = 0;  ///< How many times it goes back.

    std::int64_t repeats_before(std::int64_t position) const;
    Run run_at(std::int64_t position) const;

    friend bool operator==(const Timeline&, const Timeline&) = default;
};

/// How far a voice has got, and how it sounds. The game's ledger keeps one, and each mixer a copy, which takes the
/// same changes by its own clock.
struct Playback {
    // clang-format off
    enum Param : std::uint8_t {
        volume, pitch, pan,
        fade,
        gate,  // 0 while it is paused.
        place_gain, place_pan,
        param_count,
    };
    // clang-format on

    Timeline timeline{};
    double rate_ratio = 1;
    std::int64_t position = 0;   ///< On the timeline.
    std::uint32_t fraction = 0;  ///< Of a frame.
    std::array<Ramp, param_count> ramps{};
    Bus bus{};
    bool is_music = false;  ///< Its fades keep a constant power with those that cross them.

    std::uint64_t step() const;
    /// By up to `block_frames`.
    void advance(int count);
    void advance_in_blocks(std::int64_t count);
    void set_loop(bool loop);

    bool is_halted() const { return ramps[gate].has_reached(0); }
    bool is_stopping() const { return ramps[fade].to == 0; }
    bool has_ended() const;
    /// Before its pan and its bus.
    float gain() const;
};

}  // namespace parlor::detail::audio
