// The subsystem behind `ctx.audio()`.
#include "engine/subsystems/sound.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "audio/state.hpp"
#include "engine/subsystems/services.hpp"
#include "engine/subsystems/sound_frames.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

class SoundSubsystem final : public detail::Subsystem, public detail::audio::Owner {
public:
    explicit SoundSubsystem(detail::Services& services)
        : audio(detail::make_in<Audio>(services.simulation_side(), services.launch().config.audio)),
          services_(services) {
        mixer_.obstacle.lift();
        mixer_.owner = this;
        mixer_.ledger.guard.follow(services.guard());
        const Config& config = services.launch().config;
        if (detail::audio::Devices* all = services.audio_devices(); all != nullptr && !config.mute)
            speakers_.emplace(*all, mixer_.ledger, config.audio.buffer_frames);
    }

    void end_tick(const detail::TickEnd& end) override {
        if (!is_used) return;
        const detail::SimulationScope simulation_side(&services_.simulation_side());
        mixer_.camera_ear = {end.viewpoint.center, Vec2::from_angle(end.viewpoint.rotation), end.viewpoint.half_width};
        const auto tell_speakers = [&] {
            if (!speakers_ || !end.is_audible) return;
            end.is_rewinding ? speakers_->hush() : speakers_->follow(services_.now());
        };
        mixer_.advance(sound_frames_in(end.tick, services_.launch().config.tick_rate), end.stereo, tell_speakers,
                       end.is_rewinding);
    }

    void add_roots(std::vector<const void*>& roots) const override {
        roots.insert(roots.end(), {audio.get(), &mixer_});
    }

    void fix_speaker_volumes() {
        if (!speakers_ || !mixer_.ledger.has_set_volumes) return;
        std::ranges::transform(mixer_.ledger.buses, speakers_->fixed_volumes.emplace().begin(),
                               [](const auto& bus) { return bus.volume(); });
    }

    bool has_work() const override { return mixer_.is_busy(); }

    void on_inaudible() override {
        if (speakers_) speakers_->hush();
    }

    void describe(std::vector<std::string>& lines) const override {
        using Playback = detail::audio::Playback;
        for (const detail::audio::Ledger::Entry& entry : mixer_.ledger.entries) {
            const Playback& playback = entry.playback;
            lines.push_back(fmt::format("a voice at frame {} of {}, with volume {}, pitch {} and pan {}",
                                        playback.position, entry.source->frames, playback.gain(),
                                        playback.ramps[Playback::pitch].to, playback.ramps[Playback::pan].to));
        }
    }

    void close() override {
        speakers_.reset();
        for (detail::audio::Ledger::Entry& entry : mixer_.ledger.entries) mixer_.ledger.stop(entry, 0);
        mixer_.close_recordings();
    }

    std::string ask(std::string_view question, FunctionRef<std::string()> outside) override {
        return services_.ask(std::string(question), outside);
    }
    bool is_replaying() const override { return services_.is_replaying(); }
    // A microphone would be heard on every machine of a match.
    detail::audio::Devices* devices() override {
        return is_replaying() || services_.is_online() ? nullptr : services_.audio_devices();
    }

    const std::unique_ptr<Audio> audio;  ///< It is part of the simulation.
    bool is_used = false;                ///< Until the game asks for it, the speakers stay closed.

private:
    detail::Services& services_;
    detail::audio::State& mixer_ = detail::audio::State::of(*audio);
    std::optional<detail::audio::Speakers> speakers_;
};

}  // namespace

void detail::add_sound_subsystem(Services& services) {
    services.subsystems("ctx.audio()").use<SoundSubsystem>(services);
}

void detail::fix_speaker_volumes(Services& services) {
    services.subsystems("ctx.audio()").use<SoundSubsystem>(services).fix_speaker_volumes();
}

Audio& Context::audio() {
    detail::Services& services = detail::services_of(*this).first_window();
    auto& sound = services.subsystems("ctx.audio()").use<SoundSubsystem>(services);
    sound.is_used = true;
    return *sound.audio;
}

}  // namespace parlor
