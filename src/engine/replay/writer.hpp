#pragma once

#include <atomic>
#include <filesystem>
#include <optional>

#include "engine/replay/entries.hpp"
#include "files/os/os.hpp"
#include "parlor/core/function_ref.hpp"
#include "platform/system/crash.hpp"

namespace parlor::replay {

/// Makes a replay as the play goes. Each tick's events reach the file before the game sees them, so however the
/// process dies, no more is lost than half a second in which nothing happened.
///
/// Those small writes cannot be compressed, so now and then the file's last few kilobytes are replaced with a packed
/// copy. Nothing before them is kept in memory or written again, so a tick costs the same however long the play is.
class Writer final : CrashListener {
public:
    enum class OnFault { fail, warn };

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

private:
    void on_crash(std::string_view cause) override;

    void encode_quiet_ticks(std::string& bytes);
    void append_to_file();
    void pack();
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
