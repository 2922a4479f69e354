#pragma once

namespace parlor {

/// The settings of a mixer. A game sets them in `Config::audio`.
struct AudioOptions {
    int max_voices = 64;  ///< The most voices that play at once, from 1 to 1024, not counting the music.
    /// The frames that the device takes at a time, from 32 to 8192. Fewer frames reduce latency, but may crackle.
    int buffer_frames = 512;
};

}  // namespace parlor
