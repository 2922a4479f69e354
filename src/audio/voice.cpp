#include "parlor/audio/voice.hpp"

#include "audio/state.hpp"

namespace parlor {

using namespace detail::audio;

namespace {

/// A voice's ledger, and its entry there, which is null once it has finished. With a `call`, this throws in draw.
std::pair<Ledger*, Ledger::Entry*> find_voice(const Voice& voice, const char* call = nullptr) {
    Ledger* ledger = Ledger::of(voice);
    if (ledger == nullptr) return {};
    if (call != nullptr) ledger->guard.check(call);
    return {ledger, ledger->find(voice)};
}

float reading_of(const Voice& voice, Playback::Param param) {
    const auto [ledger, entry] = find_voice(voice);
    return entry != nullptr ? entry->playback.ramps[param].value() : 0;
}

void aim_voice(const Voice& voice, const char* call, Playback::Param param, float target, float seconds) {
    check_seconds("the time of a voice's change", seconds);
    if (const auto [ledger, entry] = find_voice(voice, call); entry != nullptr)
        ledger->aim(*entry, param, target, seconds);
}

}  // namespace

bool Voice::is_playing() const { return find_voice(*this).second != nullptr; }

bool Voice::paused() const {
    const auto [ledger, entry] = find_voice(*this);
    return entry != nullptr && entry->playback.ramps[Playback::gate].to == 0;
}

float Voice::time() const {
    const auto [ledger, entry] = find_voice(*this);
    if (entry == nullptr) return 0;
    const std::int64_t frame = entry->playback.timeline.run_at(entry->playback.position).frame;
    return static_cast<float>(static_cast<double>(frame < 0 ? entry->source->frames : frame) /
                              entry->source->sample_rate);
}

float Voice::volume() const { return reading_of(*this, Playback::volume); }
float Voice::pitch() const { return reading_of(*this, Playback::pitch); }
float Voice::pan() const { return reading_of(*this, Playback::pan); }

void Voice::set_volume(float volume, float seconds) const {
    check_volume("a voice's volume", volume);
    aim_voice(*this, "Voice::set_volume", Playback::volume, volume, seconds);
}

void Voice::set_pitch(float pitch, float seconds) const {
    check_pitch("a voice's pitch", pitch);
    aim_voice(*this, "Voice::set_pitch", Playback::pitch, pitch, seconds);
}

void Voice::set_pan(float pan, float seconds) const {
    aim_voice(*this, "Voice::set_pan", Playback::pan, checked_pan("a voice's pan", pan), seconds);
}

void Voice::set_position(Vec2 position) const {
    check_position("a voice's position", position);
    if (const auto [ledger, entry] = find_voice(*this, "Voice::set_position"); entry != nullptr)
        entry->position = position;
}

void Voice::set_loop(bool loop) const {
    const auto [ledger, entry] = find_voice(*this, "Voice::set_loop");
    if (entry == nullptr) return;
    const std::int64_t before = entry->playback.timeline.repeats;
    entry->playback.set_loop(loop);
    if (entry->playback.timeline.repeats != before) entry->loop_has_changed = true;
}

void Voice::set_paused(bool paused, const char* call) const {
    const auto [ledger, entry] = find_voice(*this, call);
    if (entry == nullptr) return;
    entry->is_paused = paused;
    ledger->update_gate(*entry);
}

void Voice::stop(float seconds) const {
    check_seconds("the time of a voice's fade", seconds);
    if (const auto [ledger, entry] = find_voice(*this, "Voice::stop"); entry != nullptr) ledger->stop(*entry, seconds);
}

}  // namespace parlor
