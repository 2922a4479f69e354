// The text of a save. Its format is in docs/saves.md.
#pragma once

#include "files/save_store.hpp"

namespace parlor {

struct ParsedSave {
    std::optional<StoredSave> save{};  ///< Nothing if it is corrupt.
    std::string fault{};               ///< Empty unless it is corrupt.
};

/// Throws if it is too new, which does not make it corrupt. `place` names it.
ParsedSave parse_save(std::string_view bytes, std::string_view place, int newest_version);
std::string save_text(const StoredSave& save);

}  // namespace parlor
