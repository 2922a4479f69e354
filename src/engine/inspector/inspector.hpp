#pragma once

#include "engine/inspector/game_outline.hpp"
#include "engine/loop/runtime.hpp"
#include "ui/state.hpp"

namespace parlor {

/// The panel that F2 opens. It is a UI of its own, which the host lays over the game's frames, and it takes its input
/// before anything is recorded. So it is in no snapshot, replay or capture. Its edits are console commands, which are.
class Inspector {
public:
    enum class Wish { pause_or_play, step, step_back };

    /// The launch and the host must outlive the inspector.
    Inspector(const Launch& launch, Host& host);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector();

    /// Returns true if the event is the inspector's. While it is open, it has the mouse.
    bool take(const Event& event);
    /// Brings the panel up to date, just before a frame is drawn. It leaves that share of the picture free at the foot.
    void show(Runtime& runtime, float foot = 0);

    /// Returns whether frames must keep coming for it.
    bool needs_frames() const { return is_open || is_shown_; }
    bool is_typing() const { return is_open && ui_.text_caret; }
    const Ui& ui() const { return ui_.ui; }

    bool is_open;
    bool is_paused = false;  ///< Whether the game stands still. Whoever runs the ticks sets this.
    GameOutline::Id selected;
    std::string notice;  ///< Is shown until the next wish.

    // Whoever runs the ticks takes these.
    std::vector<Wish> wishes;
    std::vector<Event> edits;
    bool wants_restart = false;  ///< Only under `parlor dev`.

private:
    bool take_key(const KeyEvent& key);
    void wish(Wish what);
    /// Selects the smallest actor at a point of the canvas, or if that is selected, the next.
    void pick(const GameOutline& outline, Vec2 point);
    void declare_panel(const GameOutline& outline, Runtime& runtime, float height);
    void declare_field(const GameOutline::Stage::Field& field, bool may_edit);

    const Launch& launch_;
    Host& host_;
    Graphics gfx_{{.threads = 1}};
    Input input_;
    detail::UiState ui_;
    std::vector<Event> events_;  ///< For the UI, with points still in canvas units.
    Vec2 pointer_;
    std::string filter_;
    std::pair<std::string, std::string> typed_;  ///< The name of the field that has the focus, and its text.
    bool is_on_right_ = false;
    bool is_shown_ = false;
};

}  // namespace parlor
