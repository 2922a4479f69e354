#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "parlor/core/rect.hpp"
#include "parlor/input/event.hpp"

namespace parlor {
class ConsoleView;
class Renderer;
class Stats;
}  // namespace parlor

namespace parlor::detail {

class Devices;
class SecretFilter;
class UiState;
struct Simulation;

/// Serves what lies above a game and sees its input first: its UI, the console, and F3's figures. Each starts on first
/// use. The UI itself is in the simulation, and this connects it to the host and the journal.
class Overlays {
public:
    Overlays(Simulation& simulation, Devices& devices);
    ~Overlays();

    /// Makes the simulation's UI.
    void start_ui();
    /// Connects the simulation's UI to the host and the journal, after it was made or a restore has changed it.
    void follow_ui();
    /// Starts the console. `capture` saves the game's frame, for the screenshot command.
    void start_console(std::function<void(const std::filesystem::path&)> capture);

    /// Takes what would spell out a secret from live events, before they are recorded. Some may go back in the queue.
    void filter_secrets(std::vector<Event>& events);
    /// Removes from `events` those that the console has used.
    void take_console_input(std::vector<Event>& events);
    /// Runs the console commands that are among the events.
    void run_commands(std::span<const Event> events);
    /// Lays out the console, and tells the host what is being typed in. It follows `init` and each `update`.
    void after_update();
    void draw_console(Renderer& r) const;

    /// Returns whether an idle game needs another tick for the UI or the console.
    bool is_busy() const;
    /// Returns null unless F3 has turned the figures on.
    Stats* stats() const { return stats_.get(); }
    bool has_console() const { return console_ != nullptr; }

    bool is_inspector_typing = false;

private:
    Simulation& simulation_;
    Devices& devices_;
    const UiState* followed_ui_ = nullptr;
    std::unique_ptr<SecretFilter> secrets_;  ///< There is one whenever there is a UI.
    std::unique_ptr<ConsoleView> console_;
    std::unique_ptr<Stats> stats_;
    std::optional<Rect> text_caret_;
};

}  // namespace parlor::detail
