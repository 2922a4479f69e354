// How `parlor dev` and the game that it runs talk to each other: through the files of one folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "files/os/os.hpp"
#include "parlor/core/rect.hpp"

namespace parlor {

/// Where the developer was, which each run of the game leaves for the next.
struct DevPlace {
    std::optional<Recti> window{};
    bool is_fullscreen = false;
    /// What the game's settings and flags asked of the window. When that changes, it wins over the two above.
    std::string asked{};
    std::optional<std::int64_t> paused_at{};
    bool shows_inspector = false;
    std::uint64_t inspected = 0;

    bool operator==(const DevPlace&) const = default;
};

class DevFolder {
public:
    /// The game's flag that names the folder.
    static constexpr const char* flag = "--parlor-dev";
    /// The game exits with this code when the developer asks for a new play.
    static constexpr int restart_code = 75;

    enum class Request {
        none,
        hand_over,  ///< End with no `shutdown`, since the next run goes on with the play.
        quit,
    };

    explicit DevFolder(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }
    /// The play so far. A run replaces it only once it has caught up, so one that fails on the way loses nothing.
    std::filesystem::path play() const { return path_ / "play.replay"; }
    /// Makes the next run start a new play. The old one is kept as previous.replay.
    void put_play_aside() const;

    /// Returns the defaults if no run has left a place.
    DevPlace read_place() const;
    void write_place(const DevPlace& place) const;

    Request read_request() const;
    void write_request(Request request) const;

    /// Says how many ticks the game has got through, in a way that survives any death.
    class Progress {
    public:
        explicit Progress(const DevFolder& folder);
        void write(std::int64_t ticks);

    private:
        os::File file_;
    };
    /// Returns what the last run wrote, if it came to its first tick, and forgets that.
    std::optional<std::int64_t> take_progress() const;

private:
    std::filesystem::path path_;
};

}  // namespace parlor
