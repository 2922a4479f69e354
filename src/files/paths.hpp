// Paths inside a FileSystem.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// Whether `clean_path` would leave it as it is.
bool is_clean_path(std::string_view path);
/// Without its last part, and the slash before that.
std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
/// Its file's name up to the last dot.
std::string_view stem_of(std::string_view path);
/// With its dot, in lower case. Empty if it has none.
std::string extension_of(std::string_view path);
/// Either may be empty.
std::string join_paths(std::string_view folder, std::string_view name);
/// A path as a URL spells it, with its escapes such as "%20" decoded. Nothing if a % lacks its two digits.
std::optional<std::string> percent_decoded(std::string_view text);

}  // namespace parlor
