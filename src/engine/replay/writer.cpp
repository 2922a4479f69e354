#include "engine/replay/writer.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/replay/blocks.hpp"
#include "engine/replay/replay.hpp"
#include "files/draft.hpp"
#include "parlor/files/file.hpp"

namespace parlor::replay {
namespace {

/// Packing this much takes a millisecond or two, which a frame can spare.
constexpr std::size_t most_loose_bytes = 32 << 10;
/// With their framing, the plain blocks at the file's end take at most about this much.
constexpr std::size_t most_plain_bytes = 40 << 10;
constexpr std::size_t room_for_an_ending = 128;

}  // namespace

std::string directions_to(const std::filesystem::path& path) {
    return fmt::format("This play is recorded in {}\nTo see it again, run the game with --replay and that file.",
                       to_utf8(path));
}

Writer::Writer(const Header& header) : longest_silence_(std::max(header.tick_rate / 2, 1)), packed_(signature()) {
    loose_.reserve(2 * most_loose_bytes);
    block_.reserve(most_loose_bytes);
    last_entries_.reserve(room_for_an_ending);
    last_block_.reserve(room_for_an_ending);
    encode(loose_, header);
}

void Writer::attach(const std::filesystem::path& path, OnFault on_fault) {
    on_fault_ = on_fault;
    guard([&] {
        pack();
        open_file(path, packed_);
        file_size_ = loose_start_ = packed_.size();
        written_offset_ = loose_offset_;
        std::string().swap(packed_);
    });
}

void Writer::move_to(const std::filesystem::path& path) {
    guard([&] {
        const std::filesystem::path old = path_;
        open_file(path, as_text(read_file(old)));
        std::error_code ignored;
        std::filesystem::remove(old, ignored);
    });
}

void Writer::add_tick(std::span<const Event> events) {
    guard([&] {
        if (loose_.size() >= most_loose_bytes || file_size_ - loose_start_ >= most_plain_bytes) pack();

        if (events.empty() && quiet_ticks_ + 1 < static_cast<std::uint64_t>(longest_silence_)) {
            ++quiet_ticks_;
            return;
        }
        encode_tick(loose_, quiet_ticks_.exchange(0), events);
        append_to_file();
    });
}

void Writer::add(const Entry& entry) {
    if (is_muted) return;
    guard([&] {
        if (Replay::counts_as_answer(entry) && ++answers_ > Replay::max_answers)
            fail("{}: the replay is full; the limit is {} answers", to_utf8(path_), Replay::max_answers);
        encode_quiet_ticks(loose_);
        encode(loose_, entry);
        append_to_file();
    });
}

void Writer::finish(const Ending& ending) {
    add(ending);
    crash_watch_.reset();
    guard([&] {
        if (!file_) return;
        pack();
        if (is_replaceable_ && !os::sync(file_.get())) refuse_write(path_, os::last_error());
    });
    is_over_ = true;
    file_.reset();
}

Writer::Mark Writer::mark() {
    if (is_over_) return {};
    if (!history_) history_.emplace(loose_offset_);
    update_history();
    return {history_->mark(), quiet_ticks_, answers_};
}

void Writer::return_to(const Mark& mark) {
    guard([&] {
        update_history();
        const std::size_t size = history_->end();
        const std::size_t unchanged = history_->return_to(mark.stream);
        quiet_ticks_ = mark.quiet_ticks;
        answers_ = mark.answers;
        if (unchanged == size && history_->end() == size) return;

        BlockStart start = block_start();
        for (; start.offset > unchanged; block_starts_.pop_back()) start = block_starts_.back();
        loose_ = history_->from(start.offset);
        loose_offset_ = start.offset;
        if (!file_) return packed_.resize(start.file_size);
        if (!os::truncate(file_.get(), start.file_size)) refuse_write(path_, os::last_error());
        written_offset_ = start.offset;
        file_size_ = loose_start_ = start.file_size;
        append_to_file();
    });
}

void Writer::update_history() { history_->append(std::string_view(loose_).substr(history_->end() - loose_offset_)); }

void Writer::on_crash(std::string_view cause) {
    if (is_over_.exchange(true)) return;
    encode_quiet_ticks(last_entries_);
    // A signal's name is short enough to need no allocation.
    encode(last_entries_, Ending{Ending::Kind::crash, is_drawing_, std::string(cause)});
    append_plain_blocks(last_block_, last_entries_, written_offset_);
    if (std::FILE* file = file_.get()) os::write(file, last_block_);
    os::write(stderr, last_words_);
}

void Writer::encode_quiet_ticks(std::string& bytes) {
    if (const std::uint64_t count = quiet_ticks_.exchange(0)) encode_tick(bytes, count - 1, {});
}

void Writer::append_to_file() {
    const std::size_t stream_size = loose_offset_ + loose_.size();
    if (std::max(stream_size, file_size_) > max_bytes - room_for_an_ending) {
        fail("{}: the replay is full; the limit is {} bytes, unpacked", to_utf8(path_), max_bytes);
    }
    if (!file_) return;
    block_.clear();
    append_plain_blocks(block_, std::string_view(loose_).substr(written_offset_ - loose_offset_), written_offset_);
    if (!os::write(file_.get(), block_)) refuse_write(path_, os::last_error());
    file_size_ += block_.size();
    written_offset_ = stream_size;
}

void Writer::pack() {
    if (history_) {
        update_history();
        block_starts_.push_back(block_start());
    }
    if (!file_) {
        append_packed_blocks(packed_, loose_, loose_offset_);
    } else if (is_replaceable_) {
        block_.clear();
        append_packed_blocks(block_, loose_, loose_offset_);
        // Cut first and write second: a kill in between leaves a shorter replay, never a damaged one.
        if (block_.size() < file_size_ - loose_start_) {
            if (!os::truncate(file_.get(), loose_start_) || !os::write(file_.get(), block_))
                refuse_write(path_, os::last_error());
            file_size_ = loose_start_ + block_.size();
        }
    }
    loose_start_ = file_size_;
    loose_offset_ += loose_.size();
    loose_.clear();
}

void Writer::open_file(const std::filesystem::path& path, std::string_view content) {
    const bool can_replace = is_replaceable(path);
    if (can_replace) Draft(path, content, Durability::survives_crash, Readers::owner).commit();
    os::File file = os::open(path, "ab");
    if (!file || (!can_replace && !os::write(file.get(), content))) refuse_write(path, os::last_error());

    crash_watch_.reset();
    file_.swap(file);
    path_ = path;
    is_replaceable_ = can_replace;
    last_words_ = "The game has crashed. " + directions_to(path) + "\n";
    crash_watch_.emplace(static_cast<CrashListener&>(*this));
}

void Writer::guard(FunctionRef<void()> job) try {
    if (!is_over_) job();
} catch (const Error& error) {
    is_over_ = true;
    crash_watch_.reset();
    file_.reset();
    path_.clear();
    if (on_fault_ == OnFault::fail) throw;
    warn("the flight recorder has stopped: {}", error.what());
}

}  // namespace parlor::replay
