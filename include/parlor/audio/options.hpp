#pragma once

namespace parlor {

struct AudioOptions {
    int max_voices = 64;      ///< From 1 to 1024, beside the music.
    int buffer_frames = 512;  ///< What the device takes at a time, from 32 to 8192. Less is sooner, but may crackle.
};

}  // namespace parlor
