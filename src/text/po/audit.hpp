#pragma once

#include "text/po/po_file.hpp"

namespace parlor::detail {

/// What is amiss in a translation. Each line starts with its file and its line.
struct PoAudit {
    /// `source` is its template, or null.
    PoAudit(const PoFile& file, const PoFile* source);

    std::vector<std::string> mismatched;
    std::vector<std::string> missing;  ///< Untranslated, fuzzy, or only in the template.
};

}  // namespace parlor::detail
