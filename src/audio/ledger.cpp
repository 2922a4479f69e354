#include "audio/ledger.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "parlor/core/math.hpp"

namespace parlor::detail::audio {
namespace {

/// At the edge of the view. All the way is tiring in headphones.
constexpr float widest_place_pan = 0.8f;
/// For so long after the ledger's last voice, a device may still be playing it.
constexpr std::int64_t tail_frames = mix_rate / 10;
/// In ranges.
constexpr float silent_distance = 3;

}  // namespace

Ledger* Ledger::of(const Voice& voice) {
    auto* ids = static_cast<Ids*>(Ids::of(voice));
    return ids != nullptr ? &ids->ledger : nullptr;
}

Ledger::Ledger(int voice_limit) : max_voices(voice_limit) {
    entries.reserve(2 * static_cast<std::size_t>(max_voices + max_music_voices));
    ids_.reserve(entries.capacity());
}

bool Ledger::make_room(const Entry& newcomer) {
    const bool is_music = newcomer.playback.is_music;
    const auto importance = [](const Entry& entry) {
        const Playback& playback = entry.playback;
        if (playback.is_stopping()) return std::tuple(false, 0, false, playback.gain());
        const float loudness = playback.ramps[Playback::volume].to * playback.ramps[Playback::place_gain].to;
        return std::tuple(true, entry.priority, playback.timeline.repeats == Timeline::forever, loudness);
    };
    Entry* least = nullptr;
    int count = 0;
    for (Entry& entry : entries) {
        if (entry.is_cut || entry.playback.is_music != is_music) continue;
        ++count;
        if (least == nullptr || importance(entry) < importance(*least)) least = &entry;
    }
    if (count < (is_music ? max_music_voices : max_voices)) return true;
    const bool is_out_of_earshot = newcomer.playback.ramps[Playback::place_gain].to == 0;
    const bool gives_way =
        newcomer.priority < least->priority || (is_out_of_earshot && importance(newcomer) < importance(*least));
    if (gives_way && !least->playback.is_stopping()) return false;
    least->is_cut = true;
    return true;
}

Voice Ledger::add(SharedData<const Source> source, const PlayOptions& options, bool is_music) {
    Entry entry{.id = ++last_id_, .priority = options.priority, .position = options.position, .range = options.range};
    entry.playback = {
        .timeline = {source->frames, options.loop_start, options.loop_end > 0 ? options.loop_end : source->frames,
                     options.loop ? Timeline::forever : 0},
        .rate_ratio = static_cast<double>(source->sample_rate) / mix_rate,
        .position = std::llround(double{options.start} * source->sample_rate),
        .bus = options.bus,
        .is_music = is_music};
    entry.source = std::move(source);
    aim(entry, Playback::volume, options.volume);
    aim(entry, Playback::pitch, options.pitch);
    aim(entry, Playback::pan, options.pan);
    aim(entry, Playback::fade, 1, options.fade_in);
    aim(entry, Playback::place_gain, 1);
    update_gate(entry);
    update_place(entry);
    if (!make_room(entry)) return {};
    erase_entries([](const Entry& each) { return each.is_new && each.is_cut; });
    entry.voice = ids_.add(entry.id);
    return entries.emplace_back(std::move(entry)).voice;
}

void Ledger::erase_entries(bool (*is_due)(const Entry&)) {
    std::erase_if(entries, [&](const Entry& entry) {
        if (is_due(entry)) ids_.remove(entry.voice);
        return is_due(entry);
    });
}

Ledger::Entry* Ledger::find(const Voice& voice) {
    if (!ids_.contains(voice)) return nullptr;
    const auto found = std::ranges::lower_bound(entries, ids_[voice], {}, &Entry::id);
    return !found->is_cut ? &*found : nullptr;
}

void Ledger::aim(Entry& entry, Playback::Param param, float target, float seconds) {
    Ramp& ramp = entry.playback.ramps[param];
    if (param == Playback::pitch) {
        const DeviceScope device;
        kernels->prepare(entry.playback.rate_ratio * target);
    }
    if (ramp.has_reached(target)) return;
    // Nothing has been heard of a new voice, and a jump in pitch does not click.
    const bool can_jump = entry.is_new || param == Playback::pitch;
    ramp.aim(target, std::max(frames_in(seconds), can_jump ? 0 : declick_frames));
    if (param == Playback::pitch && ramp.frames == 0) entry.pitch_has_jumped = true;
    entry.aimed = static_cast<std::uint8_t>(entry.aimed | 1 << param);
}

void Ledger::stop(Entry& entry, float seconds) {
    const bool is_silent = entry.playback.ramps[Playback::gate].to == 0;
    const Ramp& fade = entry.playback.ramps[Playback::fade];
    if (frames_in(seconds) == 0 || is_silent) {
        entry.is_cut = true;
    } else if (!entry.playback.is_stopping() || frames_in(seconds) < fade.frames - fade.done) {
        // Otherwise a game that asks in each tick would put the end off for ever.
        aim(entry, Playback::fade, 0, seconds);
    }
}

void Ledger::aim_bus(BusControl& control, float target, float seconds) const {
    if (control.ramp.has_reached(target)) return;
    // With nothing sounding there is no click to avoid, and the first sound must not start too loud.
    const bool can_jump = quiet_frames_ >= tail_frames && std::ranges::all_of(entries, &Entry::is_new);
    control.ramp.aim(target, std::max(frames_in(seconds), can_jump ? 0 : declick_frames));
    control.is_aimed = true;
    if (control.ramp.frames == 0) control.has_jumped = true;
}

void Ledger::update_gate(Entry& entry) {
    const bool is_paused =
        entry.is_paused || buses[0].is_paused || buses[static_cast<std::size_t>(entry.playback.bus)].is_paused;
    const float gate = is_paused ? 0 : 1;
    if (entry.playback.ramps[Playback::gate].to != gate) aim(entry, Playback::gate, gate);
}

void Ledger::update_place(Entry& entry) {
    if (!entry.position) return;
    const Vec2 offset = (*entry.position - ear.position) / ear.reach;
    const float nearness = (silent_distance - offset.length() / entry.range) / (silent_distance - 1);
    // What is so far off that its distance is not a number is silent too.
    const float gain = nearness > 0 ? std::min(nearness * nearness, 1.0f) : 0;
    aim(entry, Playback::place_gain, gain);
    if (gain > 0)
        aim(entry, Playback::place_pan, widest_place_pan * math::clamp(dot(offset, ear.right.normalized()), -1, 1));
}

void Ledger::set_paused(std::size_t bus, bool is_paused) {
    buses[bus].is_paused = is_paused;
    for (Entry& entry : entries) update_gate(entry);
}

void Ledger::advance() {
    const std::int64_t frames = step.frames;
    for (BusState& bus : buses) {
        for (BusControl& control : bus.controls) {
            control.ramp.advance(frames);
            control.is_aimed = control.has_jumped = false;
        }
        bus.was_stopped = false;
    }
    quiet_frames_ = entries.empty() ? quiet_frames_ + frames : 0;
    for (Entry& entry : entries) {
        entry.is_new = entry.loop_has_changed = entry.pitch_has_jumped = false;
        entry.aimed = 0;
        entry.playback.advance_in_blocks(frames);
    }
    erase_entries([](const Entry& entry) { return entry.is_cut || entry.playback.has_ended(); });
}

}  // namespace parlor::detail::audio
