#include "engine/replay/flight_recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "files/draft.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"

namespace parlor::replay {
namespace {

constexpr std::string_view prefix = "play-";

/// Plays are numbered, not dated, so that a wrong clock cannot make the newest look old.
std::string file_name(std::int64_t number) { return fmt::format("{}{:06}.replay", prefix, number); }

/// In order. A file that the player has renamed is not among them, and so is kept.
std::vector<std::int64_t> play_numbers(const std::filesystem::path& folder) {
    std::vector<std::int64_t> numbers;
    for (const std::string& name : os::names_in(folder)) {
        std::uint32_t number = 0;
        if (name.starts_with(prefix)) std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
        if (name == file_name(number)) numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

}  // namespace

std::filesystem::path next_flight_file(const std::filesystem::path& folder) {
    make_folder(folder, Readers::owner);
    os::make_private(folder);
    for (const std::string& name : os::names_in(folder)) os::make_private(folder / path_of(name));
    remove_stale_drafts(folder);
    const std::vector<std::int64_t> numbers = play_numbers(folder);
    std::int64_t next = numbers.empty() ? 1 : numbers.back() + 1;
    // Another copy of the game may be starting too.
    for (; !os::create_private_file(folder / file_name(next)); ++next) {
        const std::error_code error = os::last_error();
        if (error != std::errc::file_exists) refuse_write(folder / file_name(next), error);
    }
    std::error_code ignored;
    for (std::size_t i = 0; i + kept_plays <= numbers.size(); ++i) {
        std::filesystem::remove(folder / file_name(numbers[i]), ignored);
    }
    return folder / file_name(next);
}

}  // namespace parlor::replay
