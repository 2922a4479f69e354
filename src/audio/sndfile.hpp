#pragma once

#include <sndfile.h>

#include <mutex>

namespace parlor::audio {

/// libsndfile keeps the result of an open in globals, so only one thread at a time may try one.
inline std::mutex sndfile_open_mutex;

}  // namespace parlor::audio
