#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/po/plural_rule.hpp"

namespace parlor::detail {

struct PoEntry {
    /// Whether a game shows it.
    bool is_translated() const;

    int line = 0;  ///< 0 in a .mo file.
    std::string context{};
    std::string source{};
    std::optional<std::string> plural{};
    std::vector<std::string> forms{};  ///< One, unless it has a plural.
    bool is_fuzzy = false;
};

/// A gettext .po, .pot or .mo file.
struct PoFile {
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;

    /// Errors start with `name` and the line.
    static PoFile parse(std::string_view bytes, std::string_view name);

    /// Null if it has none.
    const PoEntry* find(std::string_view context, std::string_view source) const;
    /// How a message names where an entry is: the file's name, and the line if it has lines.
    std::string place_of(const PoEntry& entry) const;

    std::string name{};
    bool is_compiled = false;  ///< It is a .mo file.
    std::string language{};    ///< As its header states it.
    PluralRule rule{};
    std::vector<PoEntry> entries{};  ///< By context and source, and without the header.
};

}  // namespace parlor::detail
