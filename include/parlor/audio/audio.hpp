#pragma once

#include <iosfwd>
#include <optional>

#include "parlor/audio/options.hpp"
#include "parlor/audio/recording.hpp"
#include "parlor/audio/sound.hpp"
#include "parlor/audio/voice.hpp"
#include "parlor/core/owned.hpp"

namespace parlor {

/// How a sound is played. Loop points count frames at the sound's own rate, which are the samples that an audio editor
/// shows. If both are 0, the loop is the one that the sound's file states, or else the whole sound.
struct PlayOptions {
    float volume = 1;  ///< From 0 to 16.
    float pitch = 1;   ///< From 1/16 to 16. It changes the speed too.
    float pan = 0;     ///< From -1 (left) to 1 (right). A value beyond those is clamped.
    bool loop = false;
    std::int64_t loop_start = 0;  ///< The loop's first frame. What comes before it is an intro.
    std::int64_t loop_end = 0;    ///< The first frame after the loop. 0 means the sound's end.
    float fade_in = 0;            ///< The seconds over which the voice fades in.
    float start = 0;              ///< The seconds to skip at the sound's start.
    Bus bus = Bus::effects;
    int priority = 0;  ///< When all voices are in use, one of the lowest priority is stolen.
    /// The voice's position in the world. If it is set, the voice is panned to where that appears on the screen, and
    /// fades as it leaves the view.
    std::optional<Vec2> position{};
    /// The voice is at full volume within this multiple of the ear's `reach`, and silent at three times that.
    float range = 1;
};

/// How music is played. If both loop points are 0, the loop is the one that the file states, or else the whole file.
struct MusicOptions {
    float volume = 1;  ///< From 0 to 16.
    bool loop = true;
    std::int64_t loop_start = 0;  ///< The loop's first frame, at the file's own rate. What comes before it is an intro.
    std::int64_t loop_end = 0;    ///< The first frame after the loop. 0 means the file's end.
    float start = 0;              ///< The seconds to skip at the music's start.
    float crossfade = 0;          ///< The seconds over which this music fades in, and the previous music fades out.
    bool restart = true;          ///< If false, and the same music is already playing, it just continues.
};

/// How one bus is turned down while another is sounding. See `Audio::duck`.
struct DuckOptions {
    float volume = 0.3f;      ///< Multiplies the bus's own volume while it is ducked. From 0 to 1.
    float attack = 0.05f;     ///< The seconds that the bus takes to go down.
    float release = 0.5f;     ///< The seconds that the bus takes to come back.
    float threshold = 0.02f;  ///< The other bus counts as sounding while its peaks are above this. From 0 to 1.

    friend bool operator==(const DuckOptions&, const DuckOptions&) = default;
};

/// The listener, from which voices that have a position are heard.
struct Ear {
    Vec2 position{};
    Vec2 right{1, 0};  ///< The direction of the right speaker.
    /// The distance within which a voice is at full volume. For a camera, it is half the view's width.
    float reach = 160;
};

/// A stereo mixer that runs at `mix_rate`. `ctx.audio()` is a game's own, and must not be changed in `draw`. Giving it
/// a number that is not finite or is out of range throws, and changes nothing.
class Audio {
public:
    /// Makes a mixer with no device, for tests and tools. Its time passes only in `render`.
    explicit Audio(const AudioOptions& options = {});
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Starts a voice at the end of this tick, and returns its handle. If every voice is in use with a higher priority,
    /// the returned voice has already finished.
    Voice play(const Playable& sound, const PlayOptions& options = {});
    /// Plays music on the music bus, instead of the current music. Its voice is never stolen.
    Voice play_music(const Playable& music, const MusicOptions& options = {});
    /// Returns the voice of the last `play_music`.
    Voice music() const;
    /// Returns how many voices are playing.
    int voice_count() const;

    float volume(Bus bus) const;
    /// Sets a bus's volume, with a fade that lasts `seconds`.
    void set_volume(Bus bus, float volume, float seconds = 0);
    bool paused(Bus bus) const;
    /// Pauses a bus. Its voices wait where they are, and so do new ones.
    void pause(Bus bus);
    /// Resumes a bus after `pause`.
    void resume(Bus bus);
    /// Stops all of a bus's voices, with a fade that lasts `seconds`.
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

    /// Turns `bus` down whenever `under` is sounding, from now on. This replaces any earlier ducking of `bus`. As
    /// `under`, the master means the voices that are played directly on it. Throws if `bus` is the master, or equals
    /// `under`.
    void duck(Bus bus, Bus under, const DuckOptions& options = {});
    /// Ends the ducking of a bus, which comes back over its `release`.
    void stop_ducking(Bus bus);

    /// Sets the listener for voices that have a position. With std::nullopt, a game's listener follows the camera of
    /// the lowest visible scene, or else `ctx.camera()`.
    void set_ear(const std::optional<Ear>& ear);

    /// Starts recording the microphone into a buffer, which `Recording::stop` returns. Throws if there is no
    /// microphone.
    [[nodiscard]] Recording record(const RecordOptions& options = {});
    /// Starts recording the microphone into a stream, as raw 16-bit little-endian samples. The stream must outlast the
    /// recording, and is left open. Throws if there is no microphone.
    [[nodiscard]] Recording record_to(std::ostream& stream, const RecordOptions& options = {});
    /// Starts recording the microphone into a WAV file, which replaces any older file when the recording stops. A
    /// replay does not write the file. Throws if there is no microphone.
    [[nodiscard]] Recording record_to(const std::filesystem::path& file, const RecordOptions& options = {});
    /// Replaces the microphone for tests: later recordings receive this sound and then silence, in step with the ticks.
    /// An empty sound undoes that.
    void set_microphone(const Sound& stand_in);

    /// Mixes that many seconds, and returns the output, which the limiter delays by 64 frames. Do not call it on a
    /// game's own mixer.
    Sound render(float seconds);

private:
    friend detail::audio::State;
    detail::Owned<detail::audio::State> state_;
};

}  // namespace parlor
