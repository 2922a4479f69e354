#pragma once

#include "audio/mixing/speakers.hpp"
#include "audio/recorder.hpp"

namespace parlor::detail::audio {

inline constexpr float max_volume = 16;
inline constexpr float max_pitch = 16;
inline constexpr float max_seconds = 1e6f;

/// The inside of Audio.
class State {
public:
    explicit State(const AudioOptions& options);
    ~State();

    static State& of(Audio& audio) { return *audio.state_; }

    /// `prepare` says where it goes.
    Recording start_recording(const RecordOptions& options, FunctionRef<void(Recorder&)> prepare);
    void close_recordings();

    /// Ends a tick of so many frames. `follow` is the moment for speakers to be told of it. `stereo` is filled with it,
    /// unless it is empty; if `is_hushed`, the voices fade out of that.
    void advance(std::int64_t frames, std::span<float> stereo, FunctionRef<void()> follow, bool is_hushed = false);
    /// Whether anything will change by itself as ticks pass.
    bool is_busy() const;

    Owner no_owner;
    Owner* owner = &no_owner;
    Ledger ledger;
    std::optional<Ear> own_ear;
    Ear camera_ear;
    Voice music;
    Sound microphone;
    SnapshotObstacle obstacle;  ///< An engine lifts that of its own mixer.

private:
    struct DeviceParts {
        std::optional<Output> offline;
        std::uint64_t last_stamp = 0;
    };

    const DevicePointer<DeviceParts> device_parts_ = make_on_devices<DeviceParts>();
    std::vector<std::weak_ptr<Recorder>> recorders_;
};

/// These throw for what a voice cannot take. The last gives it within its range.
void check_volume(std::string_view what, float volume);
void check_pitch(std::string_view what, float pitch);
void check_seconds(std::string_view what, float seconds);
void check_position(std::string_view what, Vec2 position);
float checked_pan(std::string_view what, float pan);

}  // namespace parlor::detail::audio
