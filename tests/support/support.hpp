#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "parlor/core.hpp"

namespace parlor {

std::ostream& operator<<(std::ostream& out, Vec2 v);
std::ostream& operator<<(std::ostream& out, Vec2i v);
std::ostream& operator<<(std::ostream& out, Size size);
std::ostream& operator<<(std::ostream& out, Rect rect);
std::ostream& operator<<(std::ostream& out, Recti rect);
std::ostream& operator<<(std::ostream& out, Color color);

}  // namespace parlor

namespace parlor::test {

using ::testing::HasSubstr;

/// The message of the parlor::Error that `action` throws, or "(no error)".
std::string error_of(const std::function<void()>& action);

/// What `action` writes to standard error.
std::string errors_of(const std::function<void()>& action);

/// A new empty folder, removed with all that it holds.
class TempDir {
public:
    TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    std::filesystem::path write(const std::filesystem::path& name, const std::string& content) const;

private:
    std::filesystem::path path_;
};

std::string content_of(const std::filesystem::path& file);

std::filesystem::path source_dir();
std::filesystem::path binary_dir();
/// The path of one of the project's built programs.
std::string program(const std::string& name);

/// Whether SDL 2 is sdl2-compat, which runs on SDL 3.
bool runs_on_sdl3();

struct Outcome {
    int exit_code = 0;  ///< 128 + N after signal N.
    std::string out;
    std::string err;
};

/// Runs a program to its end, without a shell.
Outcome run_command(const std::vector<std::string>& words);

}  // namespace parlor::test
