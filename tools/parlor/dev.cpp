#include <atomic>
#include <chrono>
#include <iostream>
#include <thread>

#include "core/fail.hpp"
#include "dev_game.hpp"
#include "platform/system/interrupt.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

constexpr std::chrono::milliseconds dev_turn_time{20};

/// Builds the game whenever its sources have changed, without waiting for the build.
class DevBuilder {
public:
    DevBuilder(const DevProject& project, std::string name) : project_(project), name_(std::move(name)) {}

    /// Returns the game when a build of the latest sources has just worked. Throws if the project has no such game,
    /// unless it has had one.
    std::optional<DevProject::Game> poll() try {
        if (!process_) start_if_changed();
        const std::optional<ProcessResult> result = process_ ? process_->poll() : std::nullopt;
        if (!result) return std::nullopt;
        process_.reset();
        if (result->end != ProcessResult::End::exited || result->code != 0) {
            say("the build has failed, so the game stays as it was; save a fix");
        } else if (!std::exchange(is_configured_, true)) {
            start_building();
        } else if (project_.stamps() == built_) {
            say(fmt::format("built in {:.1f} s",
                            std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count()));
            return project_.find_game(name_, target_);
        }
        return std::nullopt;
    } catch (const Error& error) {
        if (target_.empty()) throw;
        say(error.what());
        is_configured_ = false;
        return std::nullopt;
    }

private:
    void start_if_changed() {
        DevProject::Stamps stamps = project_.stamps();
        if (stamps == built_) return;
        built_ = std::move(stamps);
        start_ = std::chrono::steady_clock::now();
        if (is_configured_) return start_building();
        process_.emplace(project_.configure_command(), ChildProcess::Output::shared);
    }

    void start_building() {
        const DevProject::Game game = project_.find_game(name_, target_);
        target_ = game.target;
        process_.emplace(project_.build_command(game), ChildProcess::Output::shared);
    }

    const DevProject& project_;
    std::string name_;
    std::string target_;  ///< Of the last build.
    std::optional<DevProject::Stamps> built_;
    std::optional<ChildProcess> process_;
    bool is_configured_ = false;
    std::chrono::steady_clock::time_point start_;
};

/// Returns a flag that each line "r" on standard input sets.
std::shared_ptr<std::atomic<bool>> listen_for_restarts() {
    const auto is_wanted = std::make_shared<std::atomic<bool>>();
    // Nothing can interrupt the read, so the thread ends with the program.
    std::thread([is_wanted] {
        for (std::string word; std::cin >> word;) *is_wanted = *is_wanted || word == "r";
    }).detach();
    return is_wanted;
}

}  // namespace

void dev(const DevOptions& options) {
    const DevProject project(std::filesystem::current_path());
    const InterruptWatch interrupt;
    DevGame game(project.build_folder() / "dev", options.flags);
    const std::shared_ptr<std::atomic<bool>> wants_restart = listen_for_restarts();
    say("save a file to play on with its changes. In the game, F2 inspects, F3 profiles, and F12 starts afresh");

    DevBuilder builder(project, options.game);
    while (game.tend()) {
        if (interrupt.interrupted()) return game.quit();
        if (wants_restart->exchange(false)) game.start_afresh();
        if (const std::optional<DevProject::Game> built = builder.poll()) game.replace(*built);
        std::this_thread::sleep_for(dev_turn_time);
    }
}

}  // namespace parlor::command
