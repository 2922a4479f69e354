// What the audio module needs of a platform.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace parlor::detail::audio {

/// An open one. Its callback runs on a thread of its own, until it is destroyed.
class Device {
public:
    virtual ~Device() = default;

    /// False once it has been unplugged.
    virtual bool is_working() const = 0;
    /// False while it asks for no sound, as a browser's does until the first gesture.
    virtual bool is_on() const { return true; }
};

class Devices {
public:
    virtual ~Devices() = default;

    // These open the system's default, at `mix_rate`; null if there is none.

    virtual std::unique_ptr<Device> open_speakers(int buffer_frames,
                                                  std::function<void(std::span<float> stereo)> fill) = 0;
    virtual std::unique_ptr<Device> open_microphone(std::function<void(std::span<const std::int16_t> mono)> take) = 0;
};

}  // namespace parlor::detail::audio
