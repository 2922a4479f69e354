#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "parlor/core/rect.hpp"
#include "parlor/input/event.hpp"

namespace parlor {

class ConsoleView;
class Context;
class Renderer;
class Stats;
class Ui;
namespace detail {
class SecretFilter;
class UiState;
struct ContextState;
}  // namespace detail
using detail::ContextState;

/// What lies above a game, and sees its input first: its UI, the console, and F3's figures. Each starts on first use.
class Overlays {
public:
    Overlays(Context& context, ContextState& state);
    ~Overlays();

    Ui& ui();
    /// Null until the game has asked for its UI.
    detail::UiState* ui_state() const { return ui_.get(); }
    /// `capture` is for the screenshot command.
    void start_console(std::function<void(const std::filesystem::path&)> capture);

    /// Takes what would spell out a secret from live events, before they are recorded. Some may go back in the queue.
    void filter_secrets(std::vector<Event>& events);
    /// Removes from `events` those that they have used.
    void take_input(std::vector<Event>& events);
    void run_commands(const std::vector<Event>& events);
    /// After `init` too.
    void finish_tick();
    void draw_ui(Renderer& r) const;
    void draw_console(Renderer& r) const;
    /// Whether they need another tick, in idle mode.
    bool is_busy() const { return is_busy_; }
    /// Null unless F3 has turned them on.
    Stats* stats() const { return stats_.get(); }

private:
    float player_dt() const;

    Context& context_;
    ContextState& state_;
    std::unique_ptr<detail::UiState> ui_;
    std::unique_ptr<detail::SecretFilter> secrets_;  ///< There is one whenever there is a UI.
    std::unique_ptr<ConsoleView> console_;
    std::unique_ptr<Stats> stats_;
    std::optional<Rect> text_caret_;
    bool is_busy_ = false;
};

}  // namespace parlor
