#pragma once

#include <optional>

#include "audio/playback.hpp"
#include "parlor/audio/audio.hpp"

namespace parlor::detail::audio {

/// What a game has asked for with `Audio::duck`.
struct Ducking {
    Bus under{};
    DuckOptions options{};

    friend bool operator==(const Ducking&, const Ducking&) = default;
};

/// Works out one bus's gain from the level of the bus that it ducks under.
class Ducker {
public:
    /// Changes the ducking, or ends it. The gain goes on from where it is.
    void set(const std::optional<Ducking>& ducking);
    bool listens_to(Bus bus) const { return is_on_ && ducking_.under == bus; }
    /// Adds the peak of one of the other bus's voices to the level of the present block.
    void add_peak(float peak) { level_ += peak; }
    /// Moves the gain over the next `count` frames, by the level of the block before them.
    void advance(int count);
    float gain() const { return gain_.value(); }

private:
    Ducking ducking_;
    bool is_on_ = false;
    float level_ = 0;
    int held_frames_ = 0;  ///< Until the release starts.
    Ramp gain_ = Ramp::at(1);
};

}  // namespace parlor::detail::audio
