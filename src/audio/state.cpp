#include "audio/state.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"

namespace parlor::detail::audio {
namespace {

int checked_voice_limit(const AudioOptions& options) {
    check_within("AudioOptions::max_voices", static_cast<float>(options.max_voices), 1, 1024);
    check_within("AudioOptions::buffer_frames", static_cast<float>(options.buffer_frames), 32, 8192);
    return options.max_voices;
}

}  // namespace

void check_volume(std::string_view what, float volume) { check_within(what, volume, 0, max_volume); }
void check_pitch(std::string_view what, float pitch) { check_within(what, pitch, 1 / max_pitch, max_pitch); }
void check_seconds(std::string_view what, float seconds) { check_within(what, seconds, 0, max_seconds); }

void check_position(std::string_view what, Vec2 position) {
    if (!std::isfinite(position.x) || !std::isfinite(position.y))
        fail("{} is ({}, {}); it must be finite", what, position.x, position.y);
}

float checked_pan(std::string_view what, float pan) {
    if (!std::isfinite(pan)) fail("{} is {}; it must be finite", what, pan);
    return std::clamp(pan, -1.0f, 1.0f);
}

State::State(const AudioOptions& options) : ledger(checked_voice_limit(options)) {
    obstacle.raise(current_simulation(), "the game holds an Audio of its own");
}

State::~State() { close_recordings(); }

Recording State::start_recording(const RecordOptions& options, FunctionRef<void(Recorder&)> prepare) {
    ledger.guard.check("Audio::record");
    check_within("RecordOptions::max_seconds", options.max_seconds.value_or(0), 0, 1200);
    Recording recording;
    recording.recorder_ = std::make_shared<Recorder>(*owner, options, microphone);
    recording.recorder_->guard.follow(ledger.guard);
    prepare(*recording.recorder_);
    recorders_.push_back(recording.recorder_);
    return recording;
}

void State::close_recordings() {
    for (const std::weak_ptr<Recorder>& each : std::exchange(recorders_, {})) {
        if (const std::shared_ptr<Recorder> recorder = each.lock()) recorder->close();
    }
}

void State::advance(std::int64_t frames, std::span<float> stereo, FunctionRef<void()> follow, bool is_hushed) {
    ledger.ear = own_ear.value_or(camera_ear);
    for (Ledger::Entry& entry : ledger.entries) ledger.update_place(entry);
    ledger.step = {ledger.step.stamp, ++device_parts_->last_stamp, frames};
    {
        const DeviceScope device;
        follow();
        if (std::optional<Output>& offline = device_parts_->offline; !stereo.empty()) {
            if (!offline) offline.emplace(ledger, Output::Clock::ticks);
            is_hushed ? offline->hush() : offline->follow();
            offline->mixer.render(stereo);
        }
    }
    ledger.advance();

    std::erase_if(recorders_, [&](const std::weak_ptr<Recorder>& each) {
        const std::shared_ptr<Recorder> recorder = each.lock();
        if (recorder) recorder->collect(frames);
        return !recorder || recorder->owner() == nullptr;
    });
}

bool State::is_busy() const {
    const auto is_moving = [](const Ledger::BusControl& control) { return control.ramp.done < control.ramp.frames; };
    const auto is_fading = [&](const Ledger::BusState& bus) { return std::ranges::any_of(bus.controls, is_moving); };
    const auto will_change = [](const Ledger::Entry& entry) {
        return entry.is_new || entry.is_cut || !entry.playback.is_halted();
    };
    return !recorders_.empty() || std::ranges::any_of(ledger.entries, will_change) ||
           std::ranges::any_of(ledger.buses, is_fading);
}

}  // namespace parlor::detail::audio
