#include <utility>

#include "audio/state.hpp"
#include "engine/context_state.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

class EngineSound final : public SoundService, public detail::audio::Owner {
public:
    explicit EngineSound(ContextState& state) : state_(state), audio_(state.launch.config.audio) {
        mixer_.owner = this;
        const Config& config = state.launch.config;
        if (detail::audio::Devices* all = state.host->audio_devices(); all != nullptr && !config.mute)
            speakers_.emplace(*all, mixer_.ledger, config.audio.buffer_frames);
    }

    Audio& audio() override { return audio_; }

    void finish_tick(std::int64_t frames, std::span<float> stereo) override {
        mixer_.camera_ear = std::exchange(state_.scene_ear, std::nullopt).value_or(ear_of(state_.camera));
        mixer_.advance(frames, stereo, [this] {
            if (speakers_ && state_.is_audible) speakers_->follow(state_.host->now());
        });
    }

    void hush() override {
        if (speakers_) speakers_->hush();
    }

    void close_recordings() override { mixer_.close_recordings(); }
    bool is_busy() const override { return mixer_.is_busy(); }

    void check_may_change(std::string_view call) const override { state_.check_may_change(call); }
    std::string ask(std::string_view question, FunctionRef<std::string()> outside) override {
        return state_.journal.ask(std::string(question), outside);
    }
    bool is_replaying() const override { return state_.journal.is_playing(); }
    detail::audio::Devices* devices() override {
        return state_.journal.is_playing() ? nullptr : state_.host->audio_devices();
    }

private:
    ContextState& state_;
    Audio audio_;
    detail::audio::State& mixer_ = detail::audio::State::of(audio_);
    std::optional<detail::audio::Speakers> speakers_;
};

}  // namespace

Audio& Context::audio() {
    state_.check_open("audio");
    ContextState& root = state_.root;
    if (!root.sound) root.sound = std::make_unique<EngineSound>(root);
    return root.sound->audio();
}

}  // namespace parlor
