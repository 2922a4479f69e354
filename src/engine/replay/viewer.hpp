#pragma once

#include <optional>

#include "engine/inspector/inspector.hpp"
#include "engine/loop/pacing.hpp"
#include "engine/loop/runtime.hpp"
#include "engine/replay/held_input.hpp"
#include "engine/replay/keyframes.hpp"
#include "engine/replay/viewer_bar.hpp"

namespace parlor::replay {

/// Shows a replay in a window, under the watcher's control. Its keys are ones that games seldom use, so that the
/// watcher can already be holding the game's own when taking over.
class Viewer {
public:
    enum class Next {
        frame,      ///< Call `frame` again.
        rewind,     ///< The same, with a fresh game.
        take_over,  ///< The game is live now.
        end,
    };

    /// Under `parlor dev`, it goes to where the developer was, and takes over by itself at the end of the replay.
    Viewer(const Launch& launch, Host& host, bool can_rewind, Inspector* inspector = nullptr);

    /// Takes the watcher's input, runs the ticks that are due, draws, and waits for the next frame.
    Next frame(Runtime& runtime);
    /// Whether the watcher has used its controls.
    bool is_steered() const { return is_steered_; }
    /// Returns the tick at which the watcher has paused, or is going to, if they have.
    std::optional<std::int64_t> paused_at(const Runtime& runtime) const;

private:
    void take_input(std::int64_t tick);
    /// False if the event is none of the viewer's.
    bool obey(const Event& event, std::int64_t tick);
    bool obey_key(Key key, std::int64_t tick);
    void seek(std::int64_t target, std::int64_t tick);
    void run_ticks(Runtime& runtime);
    void step(Runtime& runtime);
    void show(Runtime& runtime);
    void hand_over(Runtime& runtime);

    const Launch& launch_;
    Host& host_;
    Inspector* inspector_;
    bool can_rewind_;
    std::int64_t last_stop_;  ///< The furthest tick that a seek goes to: short of one that failed.
    TickPacer pacer_;
    FrameLimiter limiter_;
    ViewerBar bar_;
    Keyframes keyframes_;

    bool is_steered_ = launch_.seek.has_value();
    bool is_paused_ = false;
    bool is_dragging_ = false;  ///< The timeline follows the pointer, and the play waits.
    bool is_resuming_ = false;  ///< It is on its way to live play, so it needs no keyframes.
    bool steps_live_ = false;   ///< The watcher has stepped past the end of the replay.
    float speed_ = 1;
    std::optional<std::int64_t> target_;
    std::optional<Next> wish_;
    std::string notice_;
    bool is_bar_hidden_ = false;
    double last_time_;
    double last_touched_;

    std::vector<Event> events_;
    Vec2 pointer_;  ///< In fractions of the canvas.
    Size canvas_;
    HeldInput live_;
};

}  // namespace parlor::replay
