// The text of a save. Its format is in docs/saves.md.
#pragma once

#include "files/saves/save_store.hpp"
#include "parlor/files/file.hpp"

namespace parlor {

struct ParsedSave {
    std::optional<StoredSave> save{};  ///< Nothing if it is corrupt.
    std::string fault{};               ///< Empty unless it is corrupt.
};

/// All of a save's file; nothing if its JSON is over the limit, which is found out in constant memory.
std::optional<std::string> read_save_text(FileReader& file);
/// Whether the file starts as every save that the engine writes does.
bool starts_like_save(FileReader& file);

/// Throws if it is too new, which does not make it corrupt. `place` names it.
ParsedSave parse_save(std::string_view bytes, std::string_view place, int newest_version);
std::string save_text(const StoredSave& save);

}  // namespace parlor
