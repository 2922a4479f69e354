#pragma once

#include <cstdint>

#include "parlor/core/handle.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor {

/// All pass through `master`. A voice that is played straight on it goes on while the other two are paused.
enum class Bus : std::uint8_t { master, music, effects };

/// A handle to one playing of a sound. Once that has finished, or if it was never started, its calls do nothing.
/// What it reports follows the ticks, not the speakers, so it is the same in a replay.
/// A change takes `seconds`, and never less than the 8 ms that keep it from clicking. None is for draw.
class Voice : public detail::Handle<Voice> {
public:
    /// Paused or not.
    bool is_playing() const;
    bool paused() const;
    /// Seconds into its sound. This and the next three are 0 once it has finished.
    float time() const;
    float volume() const;
    float pitch() const;
    float pan() const;

    /// These throw for a value that `PlayOptions` would not take.
    void set_volume(float volume, float seconds = 0) const;
    void set_pitch(float pitch, float seconds = 0) const;
    void set_pan(float pan, float seconds = 0) const;
    /// Places it in the world.
    void set_position(Vec2 position) const;
    /// With the loop off, it plays on to the end of its sound. Past its loop's end, it is too late to turn it on.
    void set_loop(bool loop) const;
    void pause() const { set_paused(true, "Voice::pause"); }
    void resume() const { set_paused(false, "Voice::resume"); }
    /// Fades it out. With no fade it has finished at once.
    void stop(float seconds = 0) const;

private:
    void set_paused(bool paused, const char* call) const;
};

}  // namespace parlor
