#pragma once

#include "text/po/po_file.hpp"

namespace parlor::detail {

inline constexpr std::size_t max_mo_entries = 1 << 19;

/// Whether the bytes start as a .mo file does, in either byte order.
bool has_mo_signature(std::string_view bytes);
/// Reads the entries of a gettext .mo file, the header among them, in the file's own charset. Errors start with `name`.
std::vector<PoEntry> read_mo_entries(std::string_view bytes, std::string_view name);

}  // namespace parlor::detail
