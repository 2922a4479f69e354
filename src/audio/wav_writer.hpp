#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "files/os.hpp"

struct sf_private_tag;

namespace parlor::audio {

std::int16_t to_16_bits(float sample);
inline float from_16_bits(std::int16_t sample) { return static_cast<float>(sample) / 32768; }

/// Writes a 16-bit WAV file as its samples come. What has been added can be read at any time, even after a crash.
class WavWriter {
public:
    WavWriter(std::filesystem::path path, int channels, int sample_rate);
    WavWriter(const WavWriter&) = delete;
    WavWriter& operator=(const WavWriter&) = delete;

    /// With the channels of each frame together. Throws if the disk is full, or past WAV's 4 GiB.
    void add(std::span<const float> samples);

private:
    struct Callbacks;

    void check() const;

    std::filesystem::path path_;
    os::File file_;
    std::error_code fault_;
    std::int64_t offset_ = 0;
    std::int64_t size_ = 0;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> handle_;
    std::vector<std::int16_t> scratch_;
};

}  // namespace parlor::audio
