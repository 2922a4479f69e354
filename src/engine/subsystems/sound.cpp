// The subsystem behind `ctx.audio()`.
#include "audio/state.hpp"
#include "engine/subsystems/services.hpp"
#include "engine/subsystems/sound_frames.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

class SoundSubsystem final : public detail::Subsystem, public detail::audio::Owner {
public:
    explicit SoundSubsystem(detail::Services& services) : audio(services.launch().config.audio), services_(services) {
        mixer_.owner = this;
        mixer_.ledger.guard.follow(services.guard());
        const Config& config = services.launch().config;
        if (detail::audio::Devices* all = services.audio_devices(); all != nullptr && !config.mute)
            speakers_.emplace(*all, mixer_.ledger, config.audio.buffer_frames);
    }

    void end_tick(const detail::TickEnd& end) override {
        mixer_.camera_ear = {end.viewpoint.center, Vec2::from_angle(end.viewpoint.rotation), end.viewpoint.half_width};
        mixer_.advance(sound_frames_in(end.tick, services_.launch().config.tick_rate), end.stereo, [&] {
            if (speakers_ && end.is_audible) speakers_->follow(services_.now());
        });
    }

    bool has_work() const override { return mixer_.is_busy(); }

    void on_inaudible() override {
        if (speakers_) speakers_->hush();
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
    detail::audio::Devices* devices() override { return is_replaying() ? nullptr : services_.audio_devices(); }

    Audio audio;

private:
    detail::Services& services_;
    detail::audio::State& mixer_ = detail::audio::State::of(audio);
    std::optional<detail::audio::Speakers> speakers_;
};

}  // namespace

Audio& Context::audio() {
    detail::Services& services = detail::services_of(*this).first_window();
    return services.subsystems("ctx.audio()").use<SoundSubsystem>(services).audio;
}

}  // namespace parlor
