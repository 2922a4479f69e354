#pragma once

#include <string>

#include "parlor/files/file.hpp"

namespace parlor::detail::audio {

/// The sound alone, without what libsndfile stumbles over: ID3 tags and padding round it, and the cover picture that an
/// Ogg file may hold as a video. Throws for Ogg files that have been joined.
std::unique_ptr<FileReader> unwrap_sound(std::unique_ptr<FileReader> file, const std::string& name);

}  // namespace parlor::detail::audio
