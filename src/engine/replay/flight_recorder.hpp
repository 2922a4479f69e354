#pragma once

#include <filesystem>

namespace parlor::replay {

inline constexpr int kept_plays = 5;

/// Makes an empty file in the folder for one more play, and removes the oldest plays that were made there.
/// The folder and all that is in it become readable by their owner alone.
std::filesystem::path next_flight_file(const std::filesystem::path& folder);

}  // namespace parlor::replay
