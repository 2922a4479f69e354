#pragma once

#include <map>

#include "engine/devices/devices.hpp"

namespace parlor::detail {

/// The subsystem behind `ctx.window()`. It keeps the window as the game has last asked, through replays and restores,
/// and tells a game that has asked about the desktop of each change.
class WindowSubsystem final : public Subsystem {
public:
    WindowSubsystem(Devices& devices, Simulation& simulation) : devices_(devices), simulation_(simulation) {}

    /// Takes a call of the game's.
    void request(WindowCommand command);
    /// Returns the window's area, its display and the list of displays, as JSON.
    const std::string& desktop();

private:
    /// The last command of each kind that lasts.
    using Settings = std::map<WindowCommand::Kind, std::shared_ptr<const WindowCommand>>;

    void collect_events(std::vector<Event>& events) override;
    void apply_events(std::span<const Event> events) override;
    void deliver(const DeviceEffect& effect) override;
    void after_input() override;
    void before_local_settings() override { held_.clear(); }
    void on_take_over() override { apply_settings(); }
    void close() override;
    std::shared_ptr<const void> save() override { return std::make_shared<Settings>(settings_); }
    void restore(const std::shared_ptr<const void>& state, std::uint64_t serial, RestoreKind kind) override;

    void carry_out(const WindowCommand& command);
    /// Gives the window the settings that it does not have yet.
    void apply_settings();
    /// Returns the game's command of that kind, or else one for how a window starts.
    WindowCommand setting(WindowCommand::Kind kind) const;
    void apply(const WindowCommand& command);
    std::string describe_desktop();

    Devices& devices_;
    Simulation& simulation_;
    Settings settings_;
    Settings applied_;
    std::vector<WindowCommand> held_;  ///< Those of an online match's `init`, which may run again.
    std::vector<DisplayInfo> displays_;
    double displays_time_ = 0;
};

}  // namespace parlor::detail
