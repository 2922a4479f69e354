#pragma once

#include <filesystem>
#include <optional>

#include "engine/replay/entries.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::replay {

/// A replay file, checked from end to end. Its entries stay encoded, in a tenth of the memory.
/// They are in the current format, and each Reveal has been worked into its tick.
struct Replay {
    static constexpr std::size_t max_answers = std::size_t{1} << 22;  ///< With the assets and the reveals.
    /// The setting, as `Journal::settle` takes it, of a play in which the game's events always included text.
    static constexpr const char* text_events_setting = "text events";

    static bool counts_as_answer(const Entry& entry) {
        return std::holds_alternative<Answer>(entry) || std::holds_alternative<Asset>(entry) ||
               std::holds_alternative<Reveal>(entry);
    }

    /// `name` is for messages. A file that is cut short is no error.
    static Replay parse(std::string_view file, const std::string& name);
    static Replay load(const std::filesystem::path& path);

    /// Visits the entries in order, each with the number of the latest tick: its own for a Tick, and -1 during `init`.
    void for_each_entry(FunctionRef<void(Entry& entry, std::int64_t tick)> visit) const;

    std::string name{};
    std::uint32_t version = 0;  ///< Of the format.
    Header header{};
    std::string entries{};
    std::int64_t ticks = 0;
    std::optional<Ending> ending{};  ///< Nothing if it is cut short.
};

}  // namespace parlor::replay
