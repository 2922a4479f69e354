#pragma once

#include "parlor/files/file_system.hpp"
#include "remote/http/site.hpp"

namespace parlor::remote {

/// Answers with one of some files, by its path as a request gives it, without the leading slash. Hidden files are not
/// served.
Response file_in(const FileSystem& files, std::string_view encoded_path);

}  // namespace parlor::remote
