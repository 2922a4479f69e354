#include "parlor/ui/confirm_dialog.hpp"

#include <algorithm>
#include <utility>

#include "ui/look/painting.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

class ConfirmDialog::Answer final : public Button {
public:
    Answer(ConfirmDialog& dialog, bool accepts) : dialog_(dialog), accepts_(accepts) {}

private:
    bool handle(const UiInput& input) override {
        // The second half of a double-click does not close the dialog either, so the player gets to read it.
        if (input.kind == UiInput::Kind::press) is_press_deliberate_ = dialog_.quiet_time_ >= delay;
        if (input.kind == UiInput::Kind::confirm || (input.kind == UiInput::Kind::click && is_press_deliberate_))
            dialog_.answer(accepts_);
        return input.activates();
    }

    ConfirmDialog& dialog_;
    bool accepts_;
    bool is_press_deliberate_ = false;
};

ConfirmDialog::ConfirmDialog(std::string_view text, const ConfirmOptions& options, std::function<void(bool)> callback)
    : ConfirmOptions(options),
      question(text),
      on_answer(std::move(callback)),
      label_(&add<Label>("", LabelOptions{.align = Align::center})) {
    Row& answers = add<Row>({.anchor = anchor::center});
    decline_ = &answers.add<Answer>(*this, false);
    accept_ = &answers.add<Answer>({.enabled = false}, *this, true);
}

Vec2 ConfirmDialog::measure(Vec2 room) {
    // The options that the dialog was added with have replaced whatever the constructor set.
    modal = true;
    label_->text = question;
    Widget& answers = *accept_->parent();
    answers.padding = {0, detail_of(theme(), 3), 0, 0};
    answers.gap = detail_of(theme(), 6);
    decline_->text = decline;
    accept_->text = accept;
    return Panel::measure(room);
}

void ConfirmDialog::open() {
    modal = true;
    if (!is_open_) is_open_ = ui().focus(*decline_);
    accept_->enabled = quiet_time_ >= delay;
    if (!accept_->enabled) UiNode::of(*this).state().has_timer = true;
}

void ConfirmDialog::update(float dt) {
    quiet_time_ = std::min(quiet_time_ + dt, delay);
    open();
}

bool ConfirmDialog::handle(const UiInput& input) {
    if (input.kind == UiInput::Kind::cancel) answer(false);
    if (input.kind == UiInput::Kind::press && quiet_time_ < delay) quiet_time_ = 0;
    return input.kind == UiInput::Kind::cancel;
}

void ConfirmDialog::answer(bool is_accepted) {
    UiNode& node = UiNode::of(*this);
    if (std::exchange(node.was_used, true)) return;
    was_accepted_ = is_accepted;
    // An immediate-mode dialog stays until the game has collected its answer.
    if (node.kind == nullptr) remove();
    if (const std::function<void(bool)> callback = on_answer) callback(is_accepted);
}

Confirmation Ui::confirm(std::string_view question, const ConfirmOptions& options, const WidgetOptions& widget) {
    WidgetOptions as_modal = widget;
    as_modal.modal = true;
    auto& dialog =
        static_cast<ConfirmDialog&>(declare_as(typeid(ConfirmDialog), question, as_modal, &make<ConfirmDialog>));
    if (UiNode::of(dialog).was_used) {
        dialog.remove();
        return dialog.was_accepted_ ? Confirmation::accepted : Confirmation::declined;
    }
    dialog.question = question;
    static_cast<ConfirmOptions&>(dialog) = options;
    dialog.open();
    return Confirmation::waiting;
}

}  // namespace parlor
