#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace parlor::command {

/// The CMake project in a folder, as `parlor dev` builds and watches it.
class DevProject {
public:
    /// A game that `parlor_add_game` has made.
    struct Game {
        std::string target;
        std::filesystem::path program;
        std::filesystem::path assets;  ///< Empty if it has none.
    };
    /// A number for each source file, which changes when the file does.
    using Stamps = std::map<std::filesystem::path, std::uint64_t>;

    /// Throws unless the folder has a CMakeLists.txt.
    explicit DevProject(std::filesystem::path folder);

    const std::filesystem::path& build_folder() const { return build_; }
    std::vector<std::string> configure_command() const;
    std::vector<std::string> build_command(const Game& game) const;
    /// Returns the game of that name. With none, it returns the one called `usual`, or else the only one. Throws if
    /// there is no such game.
    Game find_game(std::string name, const std::string& usual) const;
    /// Looks at the C, C++ and CMake files, but for those in hidden folders and build folders.
    Stamps stamps() const;

private:
    std::filesystem::path folder_;
    std::filesystem::path build_;
};

}  // namespace parlor::command
