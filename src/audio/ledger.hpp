#pragma once

#include <optional>
#include <vector>

#include "audio/mixer.hpp"
#include "parlor/audio/audio.hpp"

namespace parlor::detail::audio {

/// The voices as the game knows them. It moves by ticks and makes no sound, so all that a game can ask, and which voice
/// is stolen, is the same with any device or none. Mixers follow it.
class Ledger {
public:
    struct Entry {
        std::uint64_t id = 0;
        std::shared_ptr<const Source> source{};
        Playback playback{};
        int priority = 0;
        std::optional<Vec2> position{};
        float range = 1;
        bool is_paused = false;  ///< By itself, whatever its bus is.
        // What mixers have yet to hear of.
        bool is_new = true;
        bool is_cut = false;  ///< It has finished, at once.
        bool loop_has_changed = false;
        bool pitch_has_jumped = false;
        std::uint8_t aimed = 0;  ///< A bit for each Playback::Param.
    };

    struct BusState {
        Ramp volume = Ramp::at(1);
        bool is_paused = false;
        // During this tick.
        bool is_aimed = false;
        bool has_jumped = false;
        bool was_stopped = false;
    };

    explicit Ledger(int voice_limit);

    /// Returns its id; 0 if no voice can be spared for it. The options have been checked.
    std::uint64_t add(std::shared_ptr<const Source> source, const PlayOptions& options, bool is_music);
    /// Null once it has finished.
    Entry* find(std::uint64_t id);
    void aim(Entry& entry, Playback::Param param, float target, float seconds = 0);
    void stop(Entry& entry, float seconds);
    void aim_bus(Bus bus, float volume, float seconds);
    void set_paused(std::size_t bus, bool is_paused);
    /// These follow a change in what is paused, and in the ear or a voice's position.
    void update_gate(Entry& entry);
    void update_place(Entry& entry);

    /// After the mixers have heard of the changes.
    void advance(std::int64_t frames);

    const int max_voices;
    std::vector<Entry> entries;  ///< Oldest first.
    std::array<BusState, bus_count> buses{};
    Ear ear{};
    Kernels kernels;

private:
    bool make_room(const Entry& newcomer);

    std::uint64_t last_id_ = 0;
    std::int64_t quiet_frames_ = mix_rate;  ///< Since there was any voice.
};

/// Music is a few voices while it crossfades.
inline constexpr int max_music_voices = 4;

}  // namespace parlor::detail::audio
