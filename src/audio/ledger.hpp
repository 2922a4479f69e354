#pragma once

#include <optional>
#include <vector>

#include "audio/mixing/mixer.hpp"
#include "core/ownership/slot_table.hpp"
#include "parlor/audio/audio.hpp"
#include "parlor/core/draw_guard.hpp"

namespace parlor::detail::audio {

/// The voices as the game knows them. It moves by ticks and makes no sound, so all that a game can ask, and which voice
/// is stolen, is the same with any device or none. Mixers follow it.
class Ledger {
public:
    struct Entry {
        std::uint64_t id = 0;  ///< Rises with each voice. Mixers know a voice by it.
        Voice voice{};
        SharedData<const Source> source{};
        Playback playback{};
        int priority = 0;
        std::optional<Vec2> position{};
        float range = 1;
        bool is_paused = false;  ///< By itself, whatever its bus is.
        // What mixers have yet to be told of.
        bool is_new = true;
        bool is_cut = false;  ///< It has finished, at once.
        bool loop_has_changed = false;
        bool pitch_has_jumped = false;
        std::uint8_t aimed = 0;  ///< A bit for each Playback::Param.
    };

    /// One of a bus's numbers.
    struct BusControl {
        Ramp ramp{};
        // During this tick.
        bool is_aimed = false;
        bool has_jumped = false;
    };

    struct BusState {
        float volume() const { return controls[bus_volume].ramp.to; }

        std::array<BusControl, bus_param_count> controls{{{Ramp::at(1)}}};  ///< By BusParam.
        std::array<std::optional<float>, bus_param_count> cutoffs{};        ///< The filters', as the game gave them.
        std::optional<Ducking> ducking{};
        bool is_paused = false;
        bool was_stopped = false;  ///< During this tick.
    };

    /// The tick that the mixers are being told of. No two ticks have one stamp, even after a restore, so a mixer can
    /// tell whether the ledger goes on from the tick that it last heard of.
    struct Step {
        std::uint64_t previous_stamp = 0;
        std::uint64_t stamp = 0;
        std::int64_t frames = 0;
    };

    explicit Ledger(int voice_limit);

    /// The ledger that gave out a voice. Null for an empty handle, or if that ledger has been destroyed.
    static Ledger* of(const Voice& voice);

    /// Starts a voice, whose options have been checked. The handle is empty if no voice can be spared for it.
    Voice add(SharedData<const Source> source, const PlayOptions& options, bool is_music);
    /// Null once the voice has finished.
    Entry* find(const Voice& voice);
    void aim(Entry& entry, Playback::Param param, float target, float seconds = 0);
    void stop(Entry& entry, float seconds);
    void aim_bus(BusControl& control, float target, float seconds) const;
    void set_paused(std::size_t bus, bool is_paused);
    /// These follow a change in what is paused, and in the ear or a voice's position.
    void update_gate(Entry& entry);
    void update_place(Entry& entry);

    /// Moves on by `step`, after the mixers have been told of the changes.
    void advance();

    const int max_voices;
    std::vector<Entry> entries;  ///< Oldest first.
    std::array<BusState, bus_count> buses{};
    bool has_set_volumes = false;  ///< The game has set that of any bus.
    Ear ear{};
    DrawGuard guard;
    /// The resampler's tables, which the mixers read. They belong to the device side.
    const DevicePointer<Kernels> kernels = make_on_devices<Kernels>();
    Step step;

private:
    /// The ids of the voices that have entries, by their handles.
    struct Ids : SlotTable<Voice, std::uint64_t> {
        explicit Ids(Ledger& owner) : SlotTable(Listed{}), ledger(owner) {}

        Ledger& ledger;
    };

    bool make_room(const Entry& newcomer);
    void erase_entries(bool (*is_due)(const Entry&));

    Ids ids_{*this};
    std::uint64_t last_id_ = 0;
    std::int64_t quiet_frames_ = mix_rate;  ///< Since there was any voice.
};

/// Music is a few voices while it crossfades.
inline constexpr int max_music_voices = 4;

}  // namespace parlor::detail::audio
