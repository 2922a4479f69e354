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

/// Configures the project if it must, and builds the game, without waiting for either.
class DevBuild {
public:
    DevBuild(const DevProject& project, const std::string& name) : project_(project), name_(name) { start(); }

    /// Returns whether the build has ended.
    bool poll() {
        const std::optional<ProcessResult> result = process_->poll();
        if (!result) return false;
        has_worked = result->end == ProcessResult::End::exited && result->code == 0;
        if (!has_worked || !is_configuring_) return true;
        start_building();
        return false;
    }

    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

    bool has_worked = false;

private:
    void start() {
        if (project_.is_configured()) return start_building();
        process_.emplace(project_.configure_command(), ChildProcess::Output::shared);
    }

    void start_building() {
        is_configuring_ = false;
        process_.emplace(project_.build_command(project_.find_game(name_)), ChildProcess::Output::shared);
    }

    const DevProject& project_;
    const std::string& name_;
    std::optional<ChildProcess> process_;
    bool is_configuring_ = true;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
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

    std::optional<DevBuild> build;
    std::optional<DevProject::Stamps> built;
    while (game.tend()) {
        if (interrupt.interrupted()) return game.quit();
        if (wants_restart->exchange(false)) game.start_afresh();
        if (!build) {
            DevProject::Stamps stamps = project.stamps();
            if (stamps != built) build.emplace(project, options.game);
            built = std::move(stamps);
        } else if (build->poll()) {
            if (!build->has_worked) {
                say("the build has failed, so the game stays as it was; save a fix");
            } else if (project.stamps() == built) {
                say(fmt::format("built in {:.1f} s", build->seconds()));
                game.replace(project.find_game(options.game));
            }
            build.reset();
        }
        std::this_thread::sleep_for(build ? dev_turn_time / 4 : dev_turn_time);
    }
}

}  // namespace parlor::command
