#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace parlor::command {

/// Sorts warnings by kind, keeps the first few of each, and counts the rest.
/// Two warnings are of one kind if they differ only in their place, quoted text, numbers and file names.
class WarningGroups {
public:
    explicit WarningGroups(bool keeps_all) : keeps_all_(keeps_all) {}

    /// A warning that has been added before is not counted again.
    void add(std::string_view warning);
    /// Logs each kind's warnings together, with the kinds in the order in which they were first met.
    void log() const;

private:
    static constexpr std::size_t most_kept = 5;

    struct Group {
        std::vector<std::string> kept{};
        std::size_t others = 0;
    };

    bool keeps_all_;
    std::vector<Group> groups_;
    std::unordered_map<std::string, std::size_t> index_of_kind_;
    std::unordered_set<std::uint64_t> hashes_;
};

}  // namespace parlor::command
