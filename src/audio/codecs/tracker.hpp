// Tracker music: MOD, XM, S3M and IT modules.
#pragma once

#include "audio/codecs/codec.hpp"

namespace parlor::detail::audio {

inline constexpr std::int64_t max_tracker_bytes = std::int64_t{64} << 20;
inline constexpr int max_tracker_seconds = 2 * 60 * 60;

struct TrackerLibrary {
    /// Takes all the bytes of `input`, which names the file in errors.
    std::unique_ptr<Codec> (*open)(std::string_view bytes, const CodecInput& input);
};

/// Returns null in a program that is built without tracker music. Such a program links tracker_codec_left_out.cpp
/// before the engine, so this must stay the only function that tracker_codec.cpp exports.
const TrackerLibrary* tracker_library();

/// The oldest MOD files have no signature, and are known only by their names.
bool is_named_as_tracker(std::string_view path);
/// Throws, and says how to get a library, if `library` is null.
std::unique_ptr<Codec> open_tracker(CodecInput& input, const TrackerLibrary* library);

}  // namespace parlor::detail::audio
