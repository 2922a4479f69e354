#include "engine/overlays.hpp"

#include "core/fail.hpp"
#include "engine/console/standard_commands.hpp"
#include "engine/console/stats.hpp"
#include "engine/console/view.hpp"
#include "engine/context_state.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

detail::UiHost ui_host(Context& context, const ContextState& state) {
    return {.font = context.font(),
            .clipboard = [&context] { return context.clipboard(); },
            .set_clipboard = [&context](const std::string& text) { context.set_clipboard(text); },
            .check_may_change = [&state](std::string_view call) { state.check_may_change(call); },
            .language = [&context]() -> std::string_view { return context.language(); }};
}

}  // namespace

Overlays::Overlays(Context& context, ContextState& state) : context_(context), state_(state) {}

Overlays::~Overlays() {
    // A replay that is rewound keeps its window.
    if (stats_) state_.host->set_overlay({}, OverlayPlace::corner);
}

Ui& Overlays::ui() {
    if (!ui_) {
        state_.check_not_drawing("ui");
        ui_ = std::make_unique<detail::UiState>(ui_host(context_, state_), state_.input, state_.canvas);
    }
    return ui_->ui;
}

void Overlays::start_console(std::function<void(const std::filesystem::path&)> capture) {
    add_standard_commands(context_, state_, std::move(capture));
    console_ = std::make_unique<ConsoleView>(state_, ui_host(context_, state_));
}

void Overlays::take_input(std::vector<Event>& events) {
    for (auto& [name, amount] : state_.console.counts) amount = 0;
    // Repeats and cursors keep to the player's time, however fast the game runs.
    const float dt = context_.dt() / context_.time_scale();
    if (console_) console_->take_input(events, dt);
    if (ui_) ui_->take_input(events, state_.canvas, dt);
    is_busy_ = (ui_ && ui_->is_busy()) || (console_ && console_->ui().is_busy());

    if (!console_ || console_->shows_stats == (stats_ != nullptr)) return;
    stats_ = console_->shows_stats ? std::make_unique<Stats>() : nullptr;
    state_.host->set_overlay({}, OverlayPlace::corner);
}

void Overlays::run_commands(const std::vector<Event>& events) {
    if (!console_) return;
    for (const Event& event : events) {
        if (const auto* command = std::get_if<CommandEvent>(&event)) state_.console.run(command->line);
    }
}

void Overlays::finish_tick() {
    if (ui_) ui_->finish_tick();
    if (console_) console_->finish_tick();
    const detail::UiState* typed_in = state_.console.is_open ? &console_->ui() : ui_.get();
    const std::optional<Rect> caret = typed_in != nullptr ? typed_in->text_caret : std::nullopt;
    if (std::exchange(text_caret_, caret) != caret) state_.host->set_text_caret(caret);
}

void Overlays::draw_ui(Renderer& r) const {
    if (ui_) ui_->draw(r);
}

void Overlays::draw_console(Renderer& r) const {
    if (state_.console.is_open) console_->draw(r);
}

}  // namespace parlor
