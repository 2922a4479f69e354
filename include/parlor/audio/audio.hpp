#pragma once

#include <iosfwd>
#include <optional>

#include "parlor/audio/options.hpp"
#include "parlor/audio/recording.hpp"
#include "parlor/audio/sound.hpp"
#include "parlor/audio/voice.hpp"
#include "parlor/core/owned.hpp"

namespace parlor {

/// Loop points count frames of the sound, at its own rate: samples, as an audio editor shows them.
/// If both are 0, the loop is the one that the sound's file states, or else the whole sound.
struct PlayOptions {
    float volume = 1;  ///< From 0 to 16.
    float pitch = 1;   ///< Its speed too, from 1/16 to 16.
    float pan = 0;     ///< From -1, left, to 1. Anything beyond counts as those.
    bool loop = false;
    std::int64_t loop_start = 0;  ///< What comes before it is an intro.
    std::int64_t loop_end = 0;    ///< The first frame after the loop; 0 is the sound's end.
    float fade_in = 0;
    float start = 0;  ///< Seconds to skip.
    Bus bus = Bus::effects;
    int priority = 0;  ///< When all voices are in use, the lowest gives way.
    /// In the world. It is then panned to where it shows, and fades as it leaves the view.
    std::optional<Vec2> position{};
    float range = 1;  ///< It is at full volume within so many of the ear's `reach`, and silent at three times that.
};

struct MusicOptions {
    float volume = 1;
    bool loop = true;
    std::int64_t loop_start = 0;  ///< These three are as in PlayOptions.
    std::int64_t loop_end = 0;
    float start = 0;
    float crossfade = 0;  ///< Seconds over which it comes in, and any music before it goes out.
    bool restart = true;  ///< If false, and this very music is playing, it just goes on.
};

/// How a bus makes way for another. See `Audio::duck`.
struct DuckOptions {
    float volume = 0.3f;      ///< Multiplies the bus's own volume while it is ducked. From 0 to 1.
    float attack = 0.05f;     ///< The seconds that the bus takes to go down.
    float release = 0.5f;     ///< The seconds that the bus takes to come back.
    float threshold = 0.02f;  ///< The other bus counts as sounding while its peaks are above this. From 0 to 1.

    friend bool operator==(const DuckOptions&, const DuckOptions&) = default;
};

/// Where placed voices are heard from.
struct Ear {
    Vec2 position{};
    Vec2 right{1, 0};   ///< The direction of the right speaker.
    float reach = 160;  ///< For a camera, half the width of its view.
};

/// A mixer: stereo, at `mix_rate`. `ctx.audio()` is a game's own, and nothing that changes that one is for draw.
/// A number that is not finite or out of range throws, and changes nothing.
class Audio {
public:
    /// One with no device, whose time passes only in `render`.
    explicit Audio(const AudioOptions& options = {});
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// It starts with the end of this tick. If every voice is in use by a higher priority, it has finished at once.
    Voice play(const Playable& sound, const PlayOptions& options = {});
    /// On the music bus, in place of the music so far. It is never stolen.
    Voice play_music(const Playable& music, const MusicOptions& options = {});
    /// That of the last `play_music`.
    Voice music() const;
    /// How many are playing.
    int voice_count() const;

    float volume(Bus bus) const;
    void set_volume(Bus bus, float volume, float seconds = 0);
    bool paused(Bus bus) const;
    /// Its voices wait where they are, and so do new ones.
    void pause(Bus bus);
    void resume(Bus bus);
    /// Fades out all its voices.
    void stop(Bus bus = Bus::master, float seconds = 0);

    /// Muffles a bus: it loses 3 dB at the cutoff, and 12 dB an octave above that. The cutoff is from 20 to 20,000
    /// hertz, and std::nullopt turns the filter off. The change takes `seconds`, at a steady rate in octaves.
    void set_low_pass(Bus bus, std::optional<float> hertz, float seconds = 0);
    /// Thins a bus: it loses 3 dB at the cutoff, and 12 dB an octave below that. The arguments are as for
    /// `set_low_pass`, and a bus can have both filters.
    void set_high_pass(Bus bus, std::optional<float> hertz, float seconds = 0);
    /// Returns the cutoff that the bus's low-pass filter has or is fading to, or nothing if that is off.
    std::optional<float> low_pass(Bus bus) const;
    /// Returns the cutoff that the bus's high-pass filter has or is fading to, or nothing if that is off.
    std::optional<float> high_pass(Bus bus) const;

    /// From now on, turns `bus` down whenever `under` sounds, in place of any earlier ducking of `bus`. As `under`,
    /// the master means the voices that are played straight on it. Throws if `bus` is the master, or is `under`.
    void duck(Bus bus, Bus under, const DuckOptions& options = {});
    /// Ends the ducking of a bus, which comes back over its `release`.
    void stop_ducking(Bus bus);

    /// In a game it follows the camera of the lowest scene that shows, or else `ctx.camera()`, unless one is set.
    void set_ear(const std::optional<Ear>& ear);

    // Each of these throws if there is no microphone.

    /// Into a buffer, which `stop` hands over.
    [[nodiscard]] Recording record(const RecordOptions& options = {});
    /// As raw 16-bit samples, the low byte first. The stream must last until it stops, and is left open.
    [[nodiscard]] Recording record_to(std::ostream& stream, const RecordOptions& options = {});
    /// Into a WAV file, which replaces any older one once it stops. A replay does not write it.
    [[nodiscard]] Recording record_to(const std::filesystem::path& file, const RecordOptions& options = {});
    /// Later recordings hear this, and then silence, in step with the ticks: for tests. An empty one ends that.
    void set_microphone(const Sound& stand_in);

    /// Lets time pass, and returns what was heard. The limiter delays it by 64 frames. Not for a game's own mixer.
    Sound render(float seconds);

private:
    friend detail::audio::State;
    detail::Owned<detail::audio::State> state_;
};

}  // namespace parlor
