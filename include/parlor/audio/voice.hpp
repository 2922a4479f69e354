#pragma once

#include <cstdint>

#include "parlor/core/handle.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor {

/// A group of voices that are mixed and controlled together. `music` and `effects` feed `master`. A voice that is
/// played directly on `master` continues while the other two are paused.
enum class Bus : std::uint8_t { master, music, effects };

/// A handle to one playing of a sound. Once the voice has finished, or if it was never started, its calls do nothing.
/// What it reports is computed from the ticks and not from the device, so it is the same in a replay. A change takes
/// `seconds`, but at least the 8 ms that prevent a click. Do not change a voice in `draw`.
class Voice : public detail::Handle<Voice> {
public:
    /// Returns whether the voice has not finished yet. A paused voice counts as playing.
    bool is_playing() const;
    bool paused() const;
    /// Returns the voice's position in its sound, in seconds, or 0 once it has finished.
    float time() const;
    /// Returns the voice's volume, or 0 once it has finished.
    float volume() const;
    /// Returns the voice's pitch, or 0 once it has finished.
    float pitch() const;
    /// Returns the voice's pan, or 0 once it has finished.
    float pan() const;

    /// Fades the volume to a new value over `seconds`. Throws unless the value is from 0 to 16.
    void set_volume(float volume, float seconds = 0) const;
    /// Slides the pitch, and with it the speed, to a new value over `seconds`. Throws unless the value is from 1/16 to
    /// 16.
    void set_pitch(float pitch, float seconds = 0) const;
    /// Moves the pan over `seconds`, to a value that is clamped between -1 (left) and 1 (right). Throws if the value is
    /// not finite.
    void set_pan(float pan, float seconds = 0) const;
    /// Places the voice in the world, which pans it and fades it with distance.
    void set_position(Vec2 position) const;
    /// Turns looping on or off. With it off, the voice plays on to the end of its sound. Once the voice is past its
    /// loop's end, it is too late to turn looping on.
    void set_loop(bool loop) const;
    void pause() const { set_paused(true, "Voice::pause"); }
    void resume() const { set_paused(false, "Voice::resume"); }
    /// Fades the voice out over `seconds`, and ends it. With no fade, it has finished at once.
    void stop(float seconds = 0) const;

private:
    void set_paused(bool paused, const char* call) const;
};

}  // namespace parlor
