#include "engine/devices/devices.hpp"

#include <ranges>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "engine/loop/online.hpp"
#include "engine/loop/runtime.hpp"
#include "input/input_state.hpp"
#include "parlor/core/math.hpp"
#include "text/font_data.hpp"

namespace parlor::detail {

Devices::Devices(const Launch& launch, Simulation& simulation, SharedDevices& common, Devices* first)
    : launch_(launch),
      simulation_(simulation),
      first_(first != nullptr ? *first : *this),
      shared(common),
      console(simulation.console, simulation.shared.guard) {
    InputState::of(simulation.input).typing_observer = &shared.journal.redactor;
}

void Devices::open(std::shared_ptr<Host> new_host) {
    host = std::move(new_host);
    const Config& config = launch_.config;
    gfx.emplace(
        GraphicsOptions{.threads = config.threads, .simd = config.simd, .gpu = host->gpu(), .smooth = config.smooth});
    overlays.emplace(simulation_, *this);
}

void Devices::close() {
    gfx.reset();
    host.reset();
}

void Devices::check_open(const char* call) const {
    if (!is_open()) fail("{} was called after the engine had closed", call);
}

void Devices::check_may_change(const char* call) const {
    guard().check(call);
    check_open(call);
}

void Devices::emit(DeviceEffect effect) {
    if (current_simulation() == &simulation_.shared.references) return simulation_.outbox.push_back(std::move(effect));
    const DeviceScope device_side;
    if (tick_kind() == TickKind::plain && !is_delivering_) deliver_effects();
    if (is_open() && tick_kind() != TickKind::trial) deliver(effect);
}

void Devices::deliver_effects() {
    if (is_open() && tick_kind() != TickKind::trial) {
        const DeviceScope device_side;
        const ScopedValue delivering(is_delivering_, true);
        for (const DeviceEffect& effect : simulation_.outbox) deliver(effect);
    }
    simulation_.outbox.clear();
}

void Devices::deliver(const DeviceEffect& effect) {
    if (const auto* post = std::get_if<PostEvent>(&effect)) queue.push_back(post->event);
    // A replay leaves the viewer's window, clipboard and pads alone.
    if (!is_replaying()) {
        if (const auto* change = std::get_if<SetFullscreen>(&effect); change != nullptr && runs_here(change->player))
            host->set_fullscreen(change->fullscreen);
        if (const auto* change = std::get_if<SetClipboard>(&effect); change != nullptr && runs_here(change->player))
            host->set_clipboard(change->text);
        if (const auto* shake = std::get_if<RumblePlayer>(&effect)) rumble_pads(*shake);
        if (const auto* request = std::get_if<OnlineRequest>(&effect)) shared.online_request = *request;
    }
    subsystem_list.run(&Subsystem::deliver, effect);
}

const InputState& Devices::device_input() const {
    return launch_.match != nullptr ? launch_.match->local_input().state() : InputState::of(simulation_.input);
}

std::optional<int> Devices::local_index_of(int player) const {
    return launch_.match != nullptr ? launch_.match->local_input().index_of(InputState::of(simulation_.input), player)
                                    : player;
}

bool Devices::runs_here(int player) const {
    return launch_.match == nullptr || (player != no_player && local_index_of(player));
}

void Devices::rumble_pads(const RumblePlayer& effect) {
    for (const Roster::Member& device : device_input().roster.members()) {
        if (device.kind == Roster::Kind::pad && device.is_connected && device.player == local_index_of(effect.player))
            host->rumble(device.id.number, effect.rumble);
    }
}

void Devices::deliver_all_effects() {
    if (tick_kind() != TickKind::plain) return;
    first_.deliver_effects();
    if (&first_ != this) deliver_effects();
    shared.windows.for_each([](Runtime& window) { window.devices().deliver_effects(); });
}

std::string Devices::ask(std::string question, FunctionRef<std::string()> outside) {
    deliver_all_effects();
    const auto ask_host = [&] { return launch_.match != nullptr ? launch_.match->ask(question, outside) : outside(); };
    return copy_from_devices([&] { return shared.journal.ask(question, ask_host); });
}

std::string Devices::clipboard(bool is_secret) {
    // No machine's clipboard is any other's business.
    if (is_online()) return "";
    const auto read = [this]() -> std::string {
        if (is_replaying()) return "";
        for (const DeviceEffect& waiting : std::views::reverse(simulation_.outbox)) {
            if (const auto* change = std::get_if<SetClipboard>(&waiting)) return change->text;
        }
        return host->clipboard();
    };
    if (!is_secret) return ask("clipboard", read);
    deliver_all_effects();
    return copy_from_devices([&] { return shared.journal.ask_secret("clipboard", read()); });
}

void Devices::note_file(const std::string& name, std::uint64_t hash) {
    const DeviceScope device_side;
    if (shared.journal.is_active()) shared.journal.note({name, hash});
}

float Devices::smooth_font_size() const {
    constexpr float lines_across = 36;
    const Size canvas = launch().config.canvas;
    return std::clamp(math::round(static_cast<float>(std::min(canvas.w, canvas.h)) / lines_across), 10.0f, 512.0f);
}

const Font& Devices::font() {
    if (!font_) {
        const DeviceScope device_side;
        font_ = launch().config.smooth ? Font::scalable(*gfx, smooth_font_size()) : Font::builtin(*gfx);
        FontData::of(*font_).is_permanent = true;
    }
    return *font_;
}

SubsystemList& Devices::subsystems(const char* call) {
    check_open(call);
    return subsystem_list;
}

void Devices::wake() {
    if (!is_woken.exchange(true) && host) host->wake();
}

}  // namespace parlor::detail
