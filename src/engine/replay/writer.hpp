#pragma once

#include <atomic>
#include <filesystem>
#include <optional>

#include "engine/replay/entries.hpp"
#include "engine/replay/stream_history.hpp"
#include "files/os/os.hpp"
#include "parlor/core/function_ref.hpp"
#include "platform/system/crash.hpp"

namespace parlor::replay {

/// Makes a replay as the play goes. Each tick's events reach the file before the game sees them, so however the
/// process dies, no more is lost than half a second in which nothing happened.
///
/// Those small writes cannot be compressed, so now and then the file's last few kilobytes are replaced with a packed
/// copy. Nothing before them is written again, so a tick costs the same however long the play is. Only a play that has
/// snapshots is kept in memory.
class Writer final : CrashListener {
public:
    enum class OnFault { fail, warn };

    /// A point in the recording.
    struct Mark {
        StreamHistory::Mark stream{};
        std::uint64_t quiet_ticks = 0;
        std::size_t answers = 0;
    };

    explicit Writer(const Header& header);

    /// Writes all so far to a file that only its owner can read, and keeps that up to date. After a fault there is no
    /// file again.
    void attach(const std::filesystem::path& path, OnFault on_fault);
    /// Replaces another file with the attached one, which must still be small, and goes on there.
    void move_to(const std::filesystem::path& path);
    /// Empty if there is no file.
    const std::filesystem::path& path() const { return path_; }

    void add_tick(std::span<const Event> events);
    /// Anything but a tick.
    void add(const Entry& entry);
    /// For the ending that a crash leaves.
    void set_drawing(bool drawing) { is_drawing_ = drawing; }
    /// Nothing is added afterwards.
    void finish(const Ending& ending);

    Mark mark();
    /// Makes the recording, and its file, what it was at a mark.
    void return_to(const Mark& mark);
    /// Returns false if the file is one that cannot be shortened, such as a pipe.
    bool can_return() const { return !file_ || is_replaceable_; }

    bool is_muted = false;  ///< `add` then does nothing, as for a tick that will be undone.

private:
    /// Where the loose bytes once started, in the stream and in the file.
    struct BlockStart {
        std::size_t offset;
        std::size_t file_size;
    };

    void on_crash(std::string_view cause) override;

    void encode_quiet_ticks(std::string& bytes);
    void append_to_file();
    void pack();
    /// Copies the newest bytes to the history.
    void update_history();
    BlockStart block_start() const { return {loose_offset_, file_ ? loose_start_ : packed_.size()}; }
    void open_file(const std::filesystem::path& path, std::string_view content);
    void guard(FunctionRef<void()> job);

    int longest_silence_;  ///< In ticks.
    std::atomic<std::uint64_t> quiet_ticks_ = 0;
    std::atomic<bool> is_drawing_ = false;
    std::atomic<bool> is_over_ = false;

    std::string packed_;              ///< The packed blocks that no file has yet.
    std::string loose_;               ///< The end of the stream.
    std::size_t loose_offset_ = 0;    ///< Where in the stream that starts.
    std::size_t written_offset_ = 0;  ///< How much of the stream the file has.
    std::string block_;
    std::optional<StreamHistory> history_;  ///< From the first mark on.
    std::vector<BlockStart> block_starts_;  ///< The earlier ones, as far back as the history goes.

    std::filesystem::path path_;
    OnFault on_fault_ = OnFault::fail;
    os::File file_;
    std::size_t file_size_ = 0;
    std::size_t loose_start_ = 0;  ///< Where in the file the plain blocks of the loose bytes start.
    std::size_t answers_ = 0;      ///< With the assets and the reveals.
    bool is_replaceable_ = false;

    // A signal handler cannot allocate, so its memory is ready.
    std::string last_words_;
    std::string last_entries_;
    std::string last_block_;
    std::optional<CrashWatch> crash_watch_;
};

/// Where a play's replay is, and how to watch it: for the end of an error's message.
std::string directions_to(const std::filesystem::path& path);

}  // namespace parlor::replay
