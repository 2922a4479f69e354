#pragma once

#include "parlor/ui/containers.hpp"
#include "parlor/ui/controls.hpp"

namespace parlor {

/// The captions of a confirmation dialog's two buttons. Verbs are clearer than the defaults: "Erase" and "Keep".
struct ConfirmOptions {
    std::string accept = "Yes";  ///< The answer that destroys something.
    std::string decline = "No";  ///< The safe answer.
};

/// A player's answer to an immediate-mode confirmation dialog.
enum class Confirmation { waiting, accepted, declined };

/// A modal question before something that cannot be undone, which a double-click or a mashed button cannot accept.
/// The safe answer has the focus, and the action `cancel` chooses it too. The other answer is disabled until the dialog
/// has shown for `delay` seconds without a click. The dialog removes itself once it is answered.
class ConfirmDialog : public Panel, public ConfirmOptions {
public:
    /// The seconds before the dialog can be accepted, which is longer than a double-click takes.
    static constexpr float delay = 0.75f;

    explicit ConfirmDialog(std::string_view text = "", const ConfirmOptions& options = {},
                           std::function<void(bool accepted)> callback = {});

    std::string question;
    /// Runs once, before the game's update, when a player has answered.
    std::function<void(bool accepted)> on_answer;

protected:
    Vec2 measure(Vec2 room) override;
    bool handle(const UiInput& input) override;
    void update(float dt) override;

private:
    friend Ui;
    class Answer;

    void open();
    void answer(bool is_accepted);

    Label* label_;
    Answer* decline_;
    Answer* accept_;
    float quiet_time_ = 0;
    bool is_open_ = false;
    bool was_accepted_ = false;
};

}  // namespace parlor
