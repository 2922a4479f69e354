#pragma once

#include "audio/devices.hpp"

namespace parlor {

class SdlAudio final : public detail::audio::Devices {
public:
    std::unique_ptr<detail::audio::Device> open_speakers(int buffer_frames,
                                                         std::function<void(std::span<float>)> fill) override;
    std::unique_ptr<detail::audio::Device> open_microphone(
        std::function<void(std::span<const std::int16_t>)> take) override;
};

}  // namespace parlor
