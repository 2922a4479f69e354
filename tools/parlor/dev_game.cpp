#include "dev_game.hpp"

#include <chrono>
#include <fstream>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/draft.hpp"
#include "parlor/files/file.hpp"

namespace parlor::command {
namespace {

/// A game that has not ended by then is taken to hang. Its play is on the disk all the same.
constexpr std::chrono::milliseconds hand_over_patience{1000};
constexpr std::chrono::milliseconds quit_patience{5000};

/// Copies a program into a folder, with the packs and the libraries that it looks for beside itself.
std::filesystem::path copy_program(const std::filesystem::path& program, const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    fs::remove_all(folder);
    make_folder(folder);
    fs::copy_file(program, folder / program.filename());
    for (const fs::directory_entry& each : fs::directory_iterator(program.parent_path())) {
        if (each.path().extension() != ".pak" && each.path().extension() != ".dll") continue;
        // A link is quick however large the pack is, but not every disk has them.
        std::error_code has_no_link;
        fs::create_hard_link(each.path(), folder / each.path().filename(), has_no_link);
        if (has_no_link) fs::copy_file(each.path(), folder / each.path().filename());
    }
    return folder / program.filename();
}

}  // namespace

void say(std::string_view line) { log_line(fmt::format("parlor dev: {}", line)); }

DevGame::DevGame(const std::filesystem::path& folder, std::vector<std::string> flags)
    : folder_(folder), flags_(std::move(flags)) {
    make_folder(folder);
    const os::FolderLock lock(folder);
    long owner = 0;
    std::ifstream(owner_file_) >> owner;
    if (owner > 0 && owner != os::process_id() && os::process_exists(owner))
        fail("parlor dev is already running here, as process {}; if it is not, remove {}", owner, to_utf8(owner_file_));
    Draft(owner_file_, std::to_string(os::process_id()), Durability::survives_crash).commit();
    folder_.put_play_aside();
}

DevGame::~DevGame() {
    std::error_code ignored;
    std::filesystem::remove(owner_file_, ignored);
}

void DevGame::replace(const DevProject::Game& game) {
    const bool is_same = std::exchange(stamp_, os::file_stamp(game.program)) == os::file_stamp(game.program);
    if (is_same && process_) return say("the game has not changed");
    stop(DevFolder::Request::hand_over);
    game_ = game;
    game_->program = copy_program(game.program, folder_.path() / "game");
    start(std::nullopt);
}

void DevGame::start_afresh() {
    stop(DevFolder::Request::quit);
    folder_.put_play_aside();
    if (game_) start(std::nullopt);
}

void DevGame::stop(DevFolder::Request request) {
    if (!process_) return;
    folder_.write_request(request);
    const auto end =
        std::chrono::steady_clock::now() + (request == DevFolder::Request::quit ? quit_patience : hand_over_patience);
    while (!process_->poll() && std::chrono::steady_clock::now() < end) continue;
    process_.reset();
}

void DevGame::start(std::optional<std::int64_t> pause_at) {
    folder_.write_request(DevFolder::Request::none);
    folder_.take_progress();
    std::vector<std::string> words{to_utf8(game_->program), DevFolder::flag, to_utf8(folder_.path())};
    if (!game_->assets.empty()) words.insert(words.end(), {"--assets", to_utf8(game_->assets), "--hot-reload"});
    if (pause_at) words.insert(words.end(), {"--seek", std::to_string(*pause_at)});
    words.insert(words.end(), flags_.begin(), flags_.end());
    pause_at_ = pause_at;
    process_.emplace(words, ChildProcess::Output::shared);
}

bool DevGame::tend() {
    const std::optional<ProcessResult> result = process_ ? process_->poll() : std::nullopt;
    if (!result) return true;
    process_.reset();
    const bool has_exited = result->end == ProcessResult::End::exited;
    if ((has_exited && result->code == 0) || folder_.read_request() == DevFolder::Request::quit) return false;
    has_exited && result->code == DevFolder::restart_code ? start_afresh() : recover(*result);
    return true;
}

void DevGame::recover(const ProcessResult& result) {
    const std::string what = result.end == ProcessResult::End::signalled
                                 ? fmt::format("crashed ({})", describe_signal(result.code))
                                 : "failed";
    const std::optional<std::int64_t> progress = folder_.take_progress();
    // A game that cannot even show the tick before the last failure would come back for ever.
    if (!progress || *progress < pause_at_.value_or(0))
        return say(fmt::format("the game has {}, and cannot be shown; save a fix, or enter r to start afresh", what));
    say(fmt::format("the game has {} in tick {}, and comes back paused just before it", what, *progress));
    start(progress);
}

}  // namespace parlor::command
