#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

/// The few calls that std::filesystem lacks. Each leaves the cause of a failure in `last_error()`.
namespace parlor::os {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Takes the modes of `fopen`. Null on failure.
File open(const std::filesystem::path& path, const char* mode);
/// Waits until all that was written is on the disk.
bool sync(std::FILE* file);
bool is_writable(const std::filesystem::path& path);
long process_id();

std::error_code last_error();
/// A cause in plain words, the same in every locale for the common ones.
std::string describe(std::error_code error);

}  // namespace parlor::os
