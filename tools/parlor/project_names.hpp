#pragma once

#include <string>
#include <string_view>

/// A new project's title is its folder's name. These fit it into each place where it goes.
namespace parlor::command {

/// Throws unless it is one line of UTF-8.
void check_title(std::string_view title);
/// A name for the program, its CMake target and its saves: "Zoë's Game" gives "zoes-game", and "test" "test-game".
std::string program_name(std::string_view title);
/// A character of the path that CMake or Ninja cannot cope with, or else 0.
char mark_that_stops_cmake(std::string_view path);

/// For the inside of a string literal.
std::string as_cpp_text(std::string_view text);
/// For the inside of a quoted argument.
std::string as_cmake_text(std::string_view text);
std::string as_markdown(std::string_view text);
std::string as_shell_word(std::string_view text);

}  // namespace parlor::command
