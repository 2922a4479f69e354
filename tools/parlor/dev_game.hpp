#pragma once

#include <optional>

#include "dev_project.hpp"
#include "engine/dev/dev_folder.hpp"
#include "platform/system/process.hpp"

namespace parlor::command {

/// Prints a line of `parlor dev`'s own, among those of the compiler and the game.
void say(std::string_view line);

/// Keeps one play going, from one build of a game to the next, and through its failures.
class DevGame {
public:
    /// The play starts afresh. `flags` are for the game. Throws if another `parlor dev` is using the folder.
    DevGame(const std::filesystem::path& folder, std::vector<std::string> flags);
    DevGame(const DevGame&) = delete;
    DevGame& operator=(const DevGame&) = delete;
    ~DevGame();

    /// Goes on with the play in a game that has just been built.
    void replace(const DevProject::Game& game);
    void start_afresh();
    /// Brings back a game that has failed. Returns false once the developer has closed it.
    bool tend();
    /// Ends the game as closing its window does.
    void quit() { stop(DevFolder::Request::quit); }

private:
    void stop(DevFolder::Request request);
    /// With `pause_at`, the game comes back paused after that many ticks.
    void start(std::optional<std::int64_t> pause_at);
    void recover(const ProcessResult& result);

    DevFolder folder_;
    std::filesystem::path owner_file_ = folder_.path() / "owner";  ///< It holds the id of this process.
    std::vector<std::string> flags_;
    /// Its program is a copy, so that a build can replace the original, or fail and remove it.
    std::optional<DevProject::Game> game_;
    std::uint64_t stamp_ = 0;  ///< Of the original.
    std::optional<ChildProcess> process_;
    std::optional<std::int64_t> pause_at_;
};

}  // namespace parlor::command
