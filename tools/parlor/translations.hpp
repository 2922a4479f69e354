#pragma once

#include "parlor/files/file_system.hpp"
#include "text/po/po_file.hpp"

namespace parlor::command {

/// Reads a .po, .pot or .mo file.
detail::PoFile read_translation(const FileSystem& files, const std::string& path);

/// Returns the path of the .pot file that a translation is compared with, or nothing if it has none. That is the only
/// one in its folder; of several, it is the one whose name is part of the translation's, as in "de.menus.po".
std::string template_for(const FileSystem& files, const std::string& path);

}  // namespace parlor::command
