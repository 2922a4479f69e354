#pragma once

#include <cstdint>
#include <filesystem>

#include "files/os.hpp"

namespace parlor {

struct Frame;

/// Throws now what writing the file later would. It changes no file, and leaves none behind.
void check_writable(const std::filesystem::path& path);

/// The file of --hashes. It is written as the game goes, so that a run which fails leaves its ticks so far.
class HashLog {
public:
    explicit HashLog(std::filesystem::path path);

    void add(std::int64_t tick, const Frame& frame);
    void flush();

private:
    std::filesystem::path path_;
    os::File file_;
};

}  // namespace parlor
