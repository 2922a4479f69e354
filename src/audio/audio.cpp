#include "parlor/audio/audio.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/state.hpp"
#include "core/fail.hpp"

namespace parlor {

using namespace detail::audio;

namespace {

std::size_t index_of(Bus bus) {
    if (static_cast<std::size_t>(bus) >= bus_count) fail("there is no bus {}", static_cast<int>(bus));
    return static_cast<std::size_t>(bus);
}

PlayOptions checked(const Playable& sound, PlayOptions options) {
    if (sound.empty()) fail("an empty sound cannot be played; load or make it first");
    check_volume("a voice's volume", options.volume);
    check_pitch("a voice's pitch", options.pitch);
    options.pan = checked_pan("a voice's pan", options.pan);
    check_seconds("the time of a voice's fade", options.fade_in);
    check_seconds("a voice's start", options.start);
    check_within("a voice's range", options.range, 1e-3f, 1e6f);
    if (options.position) check_position("a voice's position", *options.position);
    index_of(options.bus);
    if (options.loop_start == 0 && options.loop_end == 0) {
        options.loop_start = sound.loop_start();
        options.loop_end = sound.loop_end();
    }
    const std::int64_t end = options.loop_end != 0 ? options.loop_end : sound.frames();
    if (options.loop_start < 0 || options.loop_start >= end || end > sound.frames())
        fail("a loop from frame {} to {} is not within the sound's {}", options.loop_start, end, sound.frames());
    return options;
}

void set_filter(Ledger& ledger, Bus bus, BusFilter::Kind kind, std::optional<float> hertz, float seconds) {
    if (hertz) check_within("a filter's cutoff in hertz", *hertz, BusFilter::lowest_cutoff, BusFilter::highest_cutoff);
    check_seconds("the time of a filter's change", seconds);
    Ledger::BusState& state = ledger.buses[index_of(bus)];
    const BusParam param = kind == BusFilter::Kind::low_pass ? bus_low_pass : bus_high_pass;
    const Ramp& ramp = state.controls[param].ramp;
    // Otherwise a game that asks in each tick would put the end of the fade off for ever.
    if (std::exchange(state.cutoffs[param], hertz) == hertz && frames_in(seconds) >= ramp.frames - ramp.done) return;
    ledger.aim_bus(state.controls[param], BusFilter::depth_of(kind, hertz), seconds);
}

}  // namespace

Audio::Audio(const AudioOptions& options) : state_(std::make_unique<State>(options)) {}
Audio::~Audio() = default;

Voice Audio::play(const Playable& sound, const PlayOptions& options) {
    state_->ledger.guard.check("Audio::play");
    return state_->ledger.add(Source::of(sound), checked(sound, options), false);
}

Voice Audio::play_music(const Playable& music, const MusicOptions& options) {
    state_->ledger.guard.check("Audio::play_music");
    const PlayOptions settled = checked(music, {.volume = options.volume,
                                                .loop = options.loop,
                                                .loop_start = options.loop_start,
                                                .loop_end = options.loop_end,
                                                .fade_in = options.crossfade,
                                                .start = options.start,
                                                .bus = Bus::music});
    const Ledger::Entry* playing = state_->ledger.find(state_->music);
    if (!options.restart && playing != nullptr && playing->source.get() == Source::of(music).get() &&
        !playing->playback.is_stopping()) {
        return this->music();
    }
    for (Ledger::Entry& entry : state_->ledger.entries) {
        if (entry.playback.is_music) state_->ledger.stop(entry, options.crossfade);
    }
    state_->ledger.buses[index_of(Bus::music)].was_stopped = true;
    state_->music = state_->ledger.add(Source::of(music), settled, true);
    return this->music();
}

Voice Audio::music() const { return state_->music; }

int Audio::voice_count() const {
    return static_cast<int>(std::ranges::count(state_->ledger.entries, false, &Ledger::Entry::is_cut));
}

float Audio::volume(Bus bus) const { return state_->ledger.buses[index_of(bus)].volume(); }
bool Audio::paused(Bus bus) const { return state_->ledger.buses[index_of(bus)].is_paused; }

void Audio::set_volume(Bus bus, float volume, float seconds) {
    state_->ledger.guard.check("Audio::set_volume");
    check_volume("a bus's volume", volume);
    check_seconds("the time of a bus's change", seconds);
    state_->ledger.aim_bus(state_->ledger.buses[index_of(bus)].controls[bus_volume], volume, seconds);
    state_->ledger.has_set_volumes = true;
}

void Audio::set_low_pass(Bus bus, std::optional<float> hertz, float seconds) {
    state_->ledger.guard.check("Audio::set_low_pass");
    set_filter(state_->ledger, bus, BusFilter::Kind::low_pass, hertz, seconds);
}

void Audio::set_high_pass(Bus bus, std::optional<float> hertz, float seconds) {
    state_->ledger.guard.check("Audio::set_high_pass");
    set_filter(state_->ledger, bus, BusFilter::Kind::high_pass, hertz, seconds);
}

std::optional<float> Audio::low_pass(Bus bus) const {
    return state_->ledger.buses[index_of(bus)].cutoffs[bus_low_pass];
}

std::optional<float> Audio::high_pass(Bus bus) const {
    return state_->ledger.buses[index_of(bus)].cutoffs[bus_high_pass];
}

void Audio::duck(Bus bus, Bus under, const DuckOptions& options) {
    state_->ledger.guard.check("Audio::duck");
    if (bus == Bus::master) fail("the master bus cannot be ducked, since all sound passes through it; duck the others");
    if (index_of(bus) == index_of(under)) fail("a bus cannot duck under itself; name two different buses");
    check_within("DuckOptions::volume", options.volume, 0, 1);
    check_seconds("DuckOptions::attack", options.attack);
    check_seconds("DuckOptions::release", options.release);
    check_within("DuckOptions::threshold", options.threshold, 0, 1);
    state_->ledger.buses[index_of(bus)].ducking = Ducking{under, options};
}

void Audio::stop_ducking(Bus bus) {
    state_->ledger.guard.check("Audio::stop_ducking");
    state_->ledger.buses[index_of(bus)].ducking.reset();
}

void Audio::pause(Bus bus) {
    state_->ledger.guard.check("Audio::pause");
    state_->ledger.set_paused(index_of(bus), true);
}

void Audio::resume(Bus bus) {
    state_->ledger.guard.check("Audio::resume");
    state_->ledger.set_paused(index_of(bus), false);
}

void Audio::stop(Bus bus, float seconds) {
    state_->ledger.guard.check("Audio::stop");
    check_seconds("the time of a bus's fade", seconds);
    state_->ledger.buses[index_of(bus)].was_stopped = true;
    for (Ledger::Entry& entry : state_->ledger.entries) {
        if (bus == Bus::master || entry.playback.bus == bus) state_->ledger.stop(entry, seconds);
    }
}

void Audio::set_ear(const std::optional<Ear>& ear) {
    state_->ledger.guard.check("Audio::set_ear");
    if (ear) {
        check_position("the ear's position", ear->position);
        check_position("the ear's right", ear->right);
        check_within("the ear's reach", ear->reach, 1e-6f, 1e12f);
    }
    state_->own_ear = ear;
}

Recording Audio::record(const RecordOptions& options) {
    return state_->start_recording(options, [](Recorder&) {});
}

Recording Audio::record_to(std::ostream& stream, const RecordOptions& options) {
    return state_->start_recording(options, [&](Recorder& recorder) { recorder.write_to(stream); });
}

Recording Audio::record_to(const std::filesystem::path& file, const RecordOptions& options) {
    return state_->start_recording(options, [&](Recorder& recorder) { recorder.write_to(file); });
}

void Audio::set_microphone(const Sound& stand_in) {
    state_->ledger.guard.check("Audio::set_microphone");
    state_->microphone = stand_in;
    if (stand_in.empty() || (stand_in.channels() == 1 && stand_in.sample_rate() == mix_rate)) return;

    Audio converter;
    converter.play(stand_in, {.volume = stand_in.channels() == 1 ? std::sqrt(2.0f) : 1});
    const Sound stereo = converter.render(stand_in.seconds() + static_cast<float>(Limiter::delay_frames) / mix_rate);
    std::vector<float> mono;
    for (std::size_t frame = Limiter::delay_frames; frame < stereo.samples().size(); ++frame)
        mono.push_back((stereo.samples(0)[frame] + stereo.samples(1)[frame]) / 2);
    state_->microphone = Sound(mono);
}

Sound Audio::render(float seconds) {
    if (state_->owner != &state_->no_owner)
        fail("Audio::render is not for a game's own mixer; run the game with --wav");
    check_within("the time to render", seconds, 0, 1200);
    const std::int64_t frames = std::llround(double{seconds} * mix_rate);
    std::vector<float> stereo(2 * static_cast<std::size_t>(frames));
    if (frames > 0) state_->advance(frames, stereo, [] {});
    return Sound(stereo, 2);
}

}  // namespace parlor
