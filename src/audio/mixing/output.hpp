#pragma once

#include "audio/ledger.hpp"

namespace parlor::detail::audio {

using BusVolumes = std::array<float, bus_count>;

/// A mixer, and the game's thread's side of it, which keeps it in step with the ledger.
class Output {
public:
    enum class Clock {
        device,  ///< Another thread renders, and streams have a thread too.
        ticks,   ///< This one renders, and decodes as it goes.
    };

    Output(const Ledger& ledger, Clock clock);

    /// Tells the mixer of this tick's changes; or if it has missed any, of every voice as it is now. After a restore, a
    /// voice that still exists plays on, a new one starts part-way, and one that never happened fades out.
    void follow();
    /// Fades everything out, until the next `follow`.
    void hush();

    Mixer mixer;
    /// If these are set, the buses keep them, whatever the ledger says.
    std::optional<BusVolumes> fixed_volumes;

private:
    using Command = Mixer::Command;

    /// What a slot's pointers need to last.
    struct SlotData {
        std::uint64_t id = 0;  ///< 0 once the mixer needs no more news of it.
        SharedData<const Source> source{};
        std::shared_ptr<Stream> stream{};
        Bus bus{};
        Playback told{};        ///< The ledger's, at the start of the last tick that had the voice.
        std::int64_t lead = 0;  ///< By how many of its source's frames restores have left the mixer ahead of that.
    };

    void send_bus(Bus bus, bool is_restored);
    void free_slots();
    void cut_stragglers();
    void start_over();
    void match_voices();
    /// Returns the slot, among those that have no voice yet, that sounds most like a voice; or null if none is close.
    SlotData* find_match(const Ledger::Entry& entry, std::vector<SlotData*>& unmatched) const;
    int index_of(const SlotData& data) const { return static_cast<int>(&data - slot_data_.data()); }
    void cut(SlotData& data);
    void start(const Ledger::Entry& entry);
    void send_changes(const Ledger::Entry& entry);

    const Ledger& ledger_;
    Clock clock_;
    std::vector<SlotData> slot_data_;
    std::array<std::optional<Ducking>, bus_count> told_duckings_{};
    Ledger::Step last_step_;
    bool is_in_step_ = false;
    bool is_hushed_ = true;
    Streamer streamer_;
};

}  // namespace parlor::detail::audio
