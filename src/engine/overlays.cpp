#include "engine/overlays.hpp"

#include "core/fail.hpp"
#include "engine/console/standard_commands.hpp"
#include "engine/console/stats.hpp"
#include "engine/console/view.hpp"
#include "engine/context_state.hpp"
#include "input/input_state.hpp"
#include "parlor/engine/context.hpp"
#include "ui/secret_filter.hpp"

namespace parlor {
namespace {

std::string clipboard_of(Context& context, ContextState& state, bool is_secret) {
    if (!is_secret) return context.clipboard();
    return state.journal.ask_secret("clipboard", state.journal.is_playing() ? "" : state.host->clipboard());
}

detail::UiHost ui_host(Context& context, ContextState& state) {
    return {.font = context.font(),
            .clipboard = [&context, &state](bool is_secret) { return clipboard_of(context, state, is_secret); },
            .set_clipboard = [&context](const std::string& text) { context.set_clipboard(text); },
            .check_may_change = [&state](std::string_view call) { state.check_may_change(call); },
            .language = [&context]() -> std::string_view { return context.language(); },
            .secret_strokes =
                [&state](const std::string& strokes) { return state.journal.ask_secret("screen keyboard", strokes); }};
}

}  // namespace

Overlays::Overlays(Context& context, ContextState& state) : context_(context), state_(state) {}

Overlays::~Overlays() {
    // A replay that is rewound keeps its window.
    if (stats_) state_.host->set_overlay({}, OverlayPlace::corner);
    if (ui_) state_.host->set_widget_test({});
}

Ui& Overlays::ui() {
    if (!ui_) {
        state_.check_not_drawing("ui");
        ui_ = std::make_unique<detail::UiState>(ui_host(context_, state_), state_.input, state_.canvas);
        secrets_ = std::make_unique<detail::SecretFilter>(*ui_, state_.input);
        state_.host->set_widget_test([this](Vec2 point) { return ui_->pointers.is_on_control(point); });
    }
    return ui_->ui;
}

void Overlays::start_console(std::function<void(const std::filesystem::path&)> capture) {
    add_standard_commands(context_, state_, std::move(capture));
    console_ = std::make_unique<ConsoleView>(state_, ui_host(context_, state_));
}

// Repeats and cursors keep to the player's time, however fast the game runs.
float Overlays::player_dt() const { return context_.dt() / context_.time_scale(); }

void Overlays::filter_secrets(std::vector<Event>& events) {
    if (secrets_ && secrets_->filter(events, state_.queue, !state_.console.is_open, player_dt()))
        state_.journal.redactor.mask_next_text();
}

void Overlays::take_input(std::vector<Event>& events) {
    for (auto& [name, amount] : state_.console.counts) amount = 0;
    const float dt = player_dt();
    if (console_) console_->take_input(events, dt, ui_ && ui_->text_caret);
    if (ui_) ui_->take_input(events, state_.canvas, dt);
    is_busy_ = (ui_ && (ui_->is_busy() || secrets_->is_busy())) || (console_ && console_->ui().is_busy());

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
    is_busy_ = is_busy_ || (ui_ && ui_->has_timer);
    if (console_) console_->finish_tick();
    const detail::UiState* typed_in = state_.console.is_open ? &console_->ui() : ui_.get();
    const std::optional<Rect> caret = typed_in != nullptr ? typed_in->text_caret : std::nullopt;
    if (std::exchange(text_caret_, caret) != caret) state_.host->set_text_caret(caret);

    const InputState& input = InputState::of(state_.input);
    const bool is_read_by_game = input.has_text_events || input.was_reading_text;
    state_.host->set_wants_text(caret || is_read_by_game || (ui_ && ui_->awaits_text()));
}

void Overlays::draw_ui(Renderer& r) const {
    if (ui_) ui_->draw(r);
}

void Overlays::draw_console(Renderer& r) const {
    if (state_.console.is_open) console_->draw(r);
}

}  // namespace parlor
