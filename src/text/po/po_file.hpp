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

    int line = 0;
    std::string context{};
    std::string source{};
    std::optional<std::string> plural{};
    std::vector<std::string> forms{};  ///< One, unless it has a plural.
    bool is_fuzzy = false;
};

/// A gettext .po or .pot file.
struct PoFile {
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;

    /// Errors start with `name` and the line.
    static PoFile parse(std::string_view bytes, std::string_view name);

    /// Null if it has none.
    const PoEntry* find(std::string_view context, std::string_view source) const;

    std::string name{};
    PluralRule rule{};
    std::vector<PoEntry> entries{};  ///< By context and source, and without the header.
};

}  // namespace parlor::detail
