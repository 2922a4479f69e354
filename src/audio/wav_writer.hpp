#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "files/os.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::detail::audio {

std::int16_t to_16_bits(float sample);
inline float from_16_bits(std::int16_t sample) { return static_cast<float>(sample) / 32768; }

/// A whole 16-bit WAV file.
std::string to_wav(const Sound& sound);

/// Writes a 16-bit WAV file as its samples come. What has been added can be read at any time, even after a crash.
class WavWriter {
public:
    WavWriter(std::filesystem::path path, int channels, int sample_rate);
    WavWriter(const WavWriter&) = delete;
    WavWriter& operator=(const WavWriter&) = delete;

    /// With the channels of each frame together. Throws if the disk is full, or past WAV's 4 GiB.
    void add(std::span<const float> samples);

private:
    void write_header();
    /// Writes the scratch.
    void write_at(std::uint64_t offset);

    std::filesystem::path path_;
    os::File file_;
    int channels_;
    int sample_rate_;
    std::uint64_t sound_size_ = 0;
    std::string scratch_;
};

}  // namespace parlor::detail::audio
