#include "audio/mixing/output.hpp"

#include <algorithm>

#include "core/target.hpp"

namespace parlor::detail::audio {
namespace {

/// Those that have been stolen sound on for a moment, and a device may be some ticks behind.
int slots_for(const Ledger& ledger) { return 4 * (ledger.max_voices + max_music_voices); }

}  // namespace

Output::Output(const Ledger& ledger, Clock clock)
    : mixer(slots_for(ledger), *ledger.kernels, clock == Clock::ticks || !has_threads),
      ledger_(ledger),
      clock_(clock),
      slot_data_(slots_for(ledger)) {}

void Output::follow() {
    free_slots();
    // A device that has stalled takes no commands.
    if (mixer.commands.room() <
        ledger_.entries.size() * (Playback::param_count + 2) + slot_data_.size() + 2 * bus_count + 1) {
        is_in_step_ = false;
        return;
    }
    is_in_step_ ? cut_stragglers() : start_over();
    for (std::size_t bus = 0; bus < bus_count; ++bus) {
        const Ramp& volume = ledger_.buses[bus].volume;
        if (is_in_step_ && !ledger_.buses[bus].is_aimed) continue;
        const auto which = static_cast<std::uint8_t>(bus);
        if (!is_in_step_ || ledger_.buses[bus].has_jumped)
            mixer.commands.push({Command::Kind::aim_bus, which, 0, volume.value(), 0});
        mixer.commands.push({Command::Kind::aim_bus, which, 0, volume.to, volume.frames - volume.done});
    }
    for (const Ledger::Entry& entry : ledger_.entries)
        entry.is_new || !is_in_step_ ? start(entry) : send_changes(entry);
    is_in_step_ = true;
    is_hushed_ = false;
    mixer.commands.publish();
}

void Output::hush() {
    is_in_step_ = false;
    if (is_hushed_ || mixer.commands.room() == 0) return;
    start_over();
    mixer.commands.publish();
}

/// When ticks run fast, a voice that has finished for the game sounds on. It must still heed its bus.
void Output::cut_stragglers() {
    const auto silences = [](const Ledger::BusState& bus) { return bus.is_paused || bus.was_stopped; };
    for (int slot = 0; slot < std::ssize(slot_data_); ++slot) {
        SlotData& data = slot_data_[slot];
        if (data.id == 0 ||
            !(silences(ledger_.buses[0]) || silences(ledger_.buses[static_cast<std::size_t>(data.bus)])))
            continue;
        if (std::ranges::binary_search(ledger_.entries, data.id, {}, &Ledger::Entry::id)) continue;
        mixer.commands.push({.kind = Command::Kind::cut, .slot = slot});
        data.id = 0;
    }
}

void Output::start_over() {
    if (!is_hushed_) mixer.commands.push({Command::Kind::cut_all});
    is_hushed_ = true;
    for (SlotData& data : slot_data_) data.id = 0;
}

void Output::free_slots() {
    for (std::size_t slot = 0; slot < slot_data_.size(); ++slot) {
        if (slot_data_[slot].source && !mixer.slots[slot].is_busy.load(std::memory_order_acquire))
            slot_data_[slot] = {};
    }
}

void Output::start(const Ledger::Entry& entry) {
    const auto data = std::ranges::find_if(slot_data_, [](const SlotData& each) { return !each.source; });
    if (entry.is_cut || entry.playback.has_ended() || data == slot_data_.end()) return;
    *data = {entry.id, entry.source,
             entry.source->open ? std::make_shared<Stream>(entry.source, entry.playback) : nullptr, entry.playback.bus};
    if (data->stream && clock_ == Clock::device && has_threads) streamer_.add(data->stream);

    const auto index = static_cast<int>(data - slot_data_.begin());
    Mixer::Slot& slot = mixer.slots[index];
    slot.playback = entry.playback;
    slot.source = data->source.get();
    slot.stream = data->stream.get();
    slot.presence = entry.playback.position == 0 ? Ramp::at(1) : Ramp{0, 1, 0, declick_frames};
    slot.is_busy.store(true, std::memory_order_relaxed);
    mixer.commands.push({.kind = Command::Kind::start, .slot = index});
}

void Output::send_changes(const Ledger::Entry& entry) {
    const bool loops = entry.playback.timeline.repeats == Timeline::forever;
    const auto data = std::ranges::find(slot_data_, entry.id, &SlotData::id);
    const auto slot = static_cast<int>(data - slot_data_.begin());
    // It found no slot, or a device that is ahead reached its end before the loop was turned on.
    if (data == slot_data_.end()) return loops && !entry.playback.is_stopping() ? start(entry) : void();

    // If a stream has been decoded too far with the old loop, a new one takes over.
    if (entry.is_cut || (entry.loop_has_changed && data->stream && !data->stream->set_loop(loops))) {
        mixer.commands.push({.kind = Command::Kind::cut, .slot = slot});
        data->id = 0;
        return start(entry);
    }
    if (entry.loop_has_changed)
        mixer.commands.push({.kind = Command::Kind::loop, .slot = slot, .target = loops ? 1.0f : 0});
    if (entry.pitch_has_jumped)
        mixer.commands.push(
            {Command::Kind::aim, Playback::pitch, slot, entry.playback.ramps[Playback::pitch].value(), 0});
    for (std::uint8_t param = 0; param < Playback::param_count; ++param) {
        const Ramp& ramp = entry.playback.ramps[param];
        if ((entry.aimed >> param & 1) != 0)
            mixer.commands.push({Command::Kind::aim, param, slot, ramp.to, ramp.frames});
    }
}

}  // namespace parlor::detail::audio
