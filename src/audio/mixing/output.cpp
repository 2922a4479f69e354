#include "audio/mixing/output.hpp"

#include <algorithm>

#include "core/target.hpp"

namespace parlor::detail::audio {
namespace {

/// A voice that a restore has moved by no more than this plays on. Online play corrects up to about a sixth of a
/// second.
constexpr double most_lead_seconds = 0.25;
/// A jump and a fade of each of its numbers, and a change of its ducking.
constexpr std::size_t commands_a_bus = 2 * bus_param_count + 1;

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
        ledger_.entries.size() * (Playback::param_count + 2) + slot_data_.size() + commands_a_bus * bus_count + 1) {
        is_in_step_ = false;
        return;
    }
    const bool is_restored = is_in_step_ && ledger_.step.previous_stamp != last_step_.stamp;
    if (!is_restored) is_in_step_ ? cut_stragglers() : start_over();
    for (std::size_t bus = 0; bus < bus_count; ++bus) send_bus(static_cast<Bus>(bus), is_restored);
    if (is_restored) {
        match_voices();
    } else {
        for (const Ledger::Entry& entry : ledger_.entries)
            entry.is_new || !is_in_step_ ? start(entry) : send_changes(entry);
    }
    last_step_ = ledger_.step;
    is_in_step_ = true;
    is_hushed_ = false;
    mixer.commands.publish();
}

void Output::send_bus(Bus bus, bool is_restored) {
    const auto index = static_cast<std::size_t>(bus);
    const Ledger::BusState& state = ledger_.buses[index];
    for (std::uint8_t param = 0; param < bus_param_count; ++param) {
        const Ledger::BusControl& control = state.controls[param];
        if (is_in_step_ && !is_restored && !control.is_aimed) continue;
        const Ramp ramp = param == bus_volume && fixed_volumes ? Ramp::at((*fixed_volumes)[index]) : control.ramp;
        if (!is_in_step_ || (control.has_jumped && !is_restored))
            mixer.commands.push({Command::Kind::aim_bus, param, 0, ramp.value(), 0, bus});
        mixer.commands.push({Command::Kind::aim_bus, param, 0, ramp.to,
                             std::max(ramp.frames - ramp.done, is_restored ? declick_frames : 0), bus});
    }
    if (std::exchange(told_duckings_[index], state.ducking) != state.ducking)
        mixer.commands.push({.kind = Command::Kind::duck, .bus = bus, .ducking = state.ducking});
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
    for (SlotData& data : slot_data_) {
        if (data.id == 0 ||
            !(silences(ledger_.buses[0]) || silences(ledger_.buses[static_cast<std::size_t>(data.bus)])))
            continue;
        if (!std::ranges::binary_search(ledger_.entries, data.id, {}, &Ledger::Entry::id)) cut(data);
    }
}

void Output::cut(SlotData& data) {
    mixer.commands.push({.kind = Command::Kind::cut, .slot = index_of(data)});
    data.id = 0;
}

void Output::match_voices() {
    // The ledger gives out ids again after a restore, so a voice is known by what it plays, and how far it has got.
    std::vector<SlotData*> unmatched;
    for (SlotData& data : slot_data_) {
        if (std::exchange(data.id, 0) == 0) continue;
        data.told.advance_in_blocks(last_step_.frames);
        unmatched.push_back(&data);
    }
    for (const Ledger::Entry& entry : ledger_.entries) {
        SlotData* const data = entry.is_cut ? nullptr : find_match(entry, unmatched);
        if (data == nullptr) {
            start(entry);
            continue;
        }
        data->id = entry.id;
        data->lead += data->told.position - entry.playback.position;
        data->told = entry.playback;
        for (std::uint8_t param = 0; param < Playback::param_count; ++param) {
            const Ramp& ramp = entry.playback.ramps[param];
            mixer.commands.push({Command::Kind::aim, param, index_of(*data), ramp.to,
                                 std::max(ramp.frames - ramp.done, declick_frames)});
        }
    }
    // A voice that has reached its end in the ledger may still have its tail to play.
    for (SlotData* data : unmatched) {
        if (!data->told.has_ended()) cut(*data);
    }
}

Output::SlotData* Output::find_match(const Ledger::Entry& entry, std::vector<SlotData*>& unmatched) const {
    const auto gap_of = [&](const SlotData* data) {
        const bool is_alike = data->source.get() == entry.source.get() && data->bus == entry.playback.bus &&
                              data->told.timeline == entry.playback.timeline;
        return is_alike ? std::abs(data->told.position + data->lead - entry.playback.position) : Timeline::forever;
    };
    const auto best = std::ranges::min_element(unmatched, {}, gap_of);
    if (best == unmatched.end() || static_cast<double>(gap_of(*best)) > most_lead_seconds * entry.source->sample_rate)
        return nullptr;
    SlotData* const data = *best;
    unmatched.erase(best);
    return data;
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
             entry.source->open ? std::make_shared<Stream>(entry.source, entry.playback) : nullptr, entry.playback.bus,
             entry.playback};
    if (data->stream && clock_ == Clock::device && has_threads) streamer_.add(data->stream);

    const auto index = index_of(*data);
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
        cut(*data);
        return start(entry);
    }
    data->told = entry.playback;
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
