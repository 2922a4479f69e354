#include "dev_project.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"
#include "parlor/core/json.hpp"
#include "parlor/files/file.hpp"

namespace parlor::command {
namespace {

/// Where `parlor_add_game` describes each game, in a build folder.
constexpr const char* games_folder = "parlor-games";

bool is_source(const std::filesystem::path& file) {
    constexpr auto endings = std::to_array<std::string_view>(
        {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp", ".in", ".cmake"});
    return file.filename() == "CMakeLists.txt" || std::ranges::count(endings, to_utf8(file.extension())) > 0;
}

bool has_debug_preset(const std::filesystem::path& file) {
    if (os::file_stamp(file) == 0) return false;
    const Json presets = Json::parse(as_text(read_file(file)), nullptr, false, true);
    // CMake says best what is wrong with a bad file.
    if (!presets.is_object()) return true;
    const auto is_debug = [](const Json& each) { return each.contains("name") && each["name"] == "debug"; };
    return std::ranges::any_of(presets.value("configurePresets", Json::array()), is_debug);
}

}  // namespace

DevProject::DevProject(std::filesystem::path folder) : folder_(std::move(folder)), build_(folder_ / "build" / "debug") {
    if (os::file_stamp(folder_ / "CMakeLists.txt") == 0)
        fail("{}: it has no CMakeLists.txt; run parlor dev in a game's folder, or start one with parlor new",
             to_utf8(folder_));
}

std::vector<std::string> DevProject::configure_command() const {
    std::vector<std::string> words{"cmake", "-S", to_utf8(folder_), "-B", to_utf8(build_)};
    if (has_debug_preset(folder_ / "CMakePresets.json")) {
        words.emplace_back("--preset=debug");
    } else {
        words.insert(words.end(), {"-G", "Ninja", "-DCMAKE_BUILD_TYPE=Debug"});
    }
    return words;
}

std::vector<std::string> DevProject::build_command(const Game& game) const {
    return {"cmake", "--build", to_utf8(build_), "--target", game.target};
}

DevProject::Game DevProject::find_game(std::string name, const std::string& usual) const {
    const std::vector<std::string> names = os::names_in(build_ / games_folder);
    if (names.empty()) fail("{}: the project makes no game with parlor_add_game", to_utf8(folder_));
    if (name.empty() && std::ranges::count(names, usual) > 0) name = usual;
    if (name.empty() ? names.size() > 1 : std::ranges::count(names, name) == 0)
        fail("name one of the project's games, as in parlor dev {}; it has {}", names[0], fmt::join(names, ", "));
    const std::string target = name.empty() ? names[0] : name;
    std::istringstream lines(std::string(as_text(read_file(build_ / games_folder / path_of(target)))));
    std::string program;
    std::string assets;
    std::getline(std::getline(lines, program), assets);
    return {target, path_of(program), path_of(assets)};
}

DevProject::Stamps DevProject::stamps() const {
    namespace fs = std::filesystem;
    Stamps all;
    std::error_code error;
    for (fs::recursive_directory_iterator each(folder_, fs::directory_options::skip_permission_denied, error), end;
         !error && each != end; each.increment(error)) {
        const fs::path& path = each->path();
        std::error_code ignored;
        const bool is_hidden = to_utf8(path.filename()).starts_with('.');
        if (!each->is_directory(ignored)) {
            // A file that has just gone, as while an editor saves it, has no stamp.
            if (!is_hidden && is_source(path) && os::file_stamp(path) != 0) all[path] = os::file_stamp(path);
        } else if (is_hidden || path == build_.parent_path() || os::file_stamp(path / "CMakeCache.txt") != 0) {
            each.disable_recursion_pending();
        }
    }
    return all;
}

}  // namespace parlor::command
