#include "engine/devices/overlays.hpp"

#include "engine/console/standard_commands.hpp"
#include "engine/console/stats.hpp"
#include "engine/console/view.hpp"
#include "engine/devices/devices.hpp"
#include "input/input_state.hpp"
#include "ui/text/secret_filter.hpp"

namespace parlor::detail {
namespace {

UiHost ui_host(const SharedSimulation& shared, Devices& devices) {
    return {.font = devices.font(),
            .clipboard = [&devices](bool is_secret) { return devices.clipboard(is_secret); },
            .set_clipboard = [&devices](const std::string& text) { devices.emit(SetClipboard{text}); },
            .language = [&shared]() -> std::string_view { return shared.language(); },
            .secret_strokes =
                [&journal = devices.shared.journal](const std::string& strokes) {
                    return copy_from_devices([&] { return journal.ask_secret("screen keyboard", strokes); });
                }};
}

}  // namespace

Overlays::Overlays(Simulation& simulation, Devices& devices) : simulation_(simulation), devices_(devices) {}

Overlays::~Overlays() {
    // A replay that is rewound keeps its window.
    if (stats_) devices_.host->set_overlay({}, OverlayPlace::corner);
    if (secrets_) devices_.host->set_widget_test({});
}

void Overlays::start_ui() {
    const SimulationScope simulation_side(&simulation_.shared.references);
    simulation_.ui =
        std::make_unique<UiState>(ui_host(simulation_.shared, devices_), simulation_.input, simulation_.canvas);
    if (devices_.launch().config.smooth) simulation_.ui->theme = Theme::scalable(devices_.smooth_font_size());
    simulation_.ui->guard.follow(devices_.guard());
    follow_ui();
}

void Overlays::follow_ui() {
    const DeviceScope device_side;
    UiState* const ui = simulation_.ui.get();
    if (std::exchange(followed_ui_, ui) == ui) return;
    secrets_ = ui != nullptr ? std::make_unique<SecretFilter>(*ui, simulation_.input) : nullptr;
    const auto is_on_control = [ui](Vec2 point) { return ui->pointers.is_on_control(point); };
    devices_.host->set_widget_test(ui != nullptr ? is_on_control : std::function<bool(Vec2)>());
}

void Overlays::start_console(std::function<void(const std::filesystem::path&)> capture) {
    {
        const SimulationScope simulation_side(&simulation_.shared.references);
        add_standard_commands(simulation_, devices_, std::move(capture));
    }
    console_ = std::make_unique<ConsoleView>(simulation_, devices_, ui_host(simulation_.shared, devices_));
}

void Overlays::filter_secrets(std::vector<Event>& events) {
    if (secrets_ && secrets_->filter(events, devices_.queue, !devices_.console.is_open, simulation_.player_dt()))
        devices_.shared.journal.redactor.mask_next_text();
}

void Overlays::take_console_input(std::vector<Event>& events) {
    if (!console_) return;
    console_->take_input(events, simulation_.player_dt(), simulation_.ui && simulation_.ui->text_caret);
    if (console_->shows_stats == (stats_ != nullptr)) return;
    stats_ = console_->shows_stats ? std::make_unique<Stats>() : nullptr;
    devices_.host->set_overlay({}, OverlayPlace::corner);
}

void Overlays::run_commands(std::span<const Event> events) {
    if (!console_) return;
    for (const Event& event : events) {
        if (const auto* command = std::get_if<CommandEvent>(&event)) devices_.console.run(command->line);
    }
}

void Overlays::after_update() {
    UiState* ui = simulation_.ui.get();
    if (console_) console_->finish_tick();
    const UiState* typed_in = devices_.console.is_open ? &console_->ui() : ui;
    const std::optional<Rect> caret = typed_in != nullptr ? typed_in->text_caret : std::nullopt;
    if (std::exchange(text_caret_, caret) != caret) devices_.host->set_text_caret(caret);

    const InputState& input = InputState::of(simulation_.input);
    const bool is_read_by_game = input.has_text_events || input.was_reading_text;
    devices_.host->set_wants_text(caret || is_read_by_game || is_inspector_typing ||
                                  (ui != nullptr && ui->awaits_text()));
}

void Overlays::draw_console(Renderer& r) const {
    if (devices_.console.is_open) console_->draw(r);
}

bool Overlays::is_busy() const {
    const UiState* ui = simulation_.ui.get();
    return (ui != nullptr && (ui->is_busy() || ui->has_timer || secrets_->is_busy())) ||
           (console_ && console_->ui().is_busy());
}

}  // namespace parlor::detail
