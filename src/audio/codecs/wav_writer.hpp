#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "files/draft.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::detail::audio {

std::int16_t to_16_bits(float sample);
inline float from_16_bits(std::int16_t sample) { return static_cast<float>(sample) / 32768; }

/// A whole 16-bit WAV file.
std::string to_wav(const Sound& sound);

/// Writes a 16-bit WAV file as its samples come. An older file of that name stays whole until `finish`.
class WavWriter {
public:
    WavWriter(std::filesystem::path path, int channels, int sample_rate);

    /// With the channels of each frame together. Throws if the disk is full, or past WAV's 4 GiB.
    void add(std::span<const float> samples);
    /// Replaces the file now. From then on it can be read after each `add`, and outlasts any failure.
    void publish() { draft_.publish(); }
    /// Replaces the file in one step. Nothing can be added afterwards.
    void finish() { draft_.commit(); }
    /// For a signal handler: replaces the file with the sound so far, if there is any.
    void finish_in_crash() noexcept { sound_size_ > 0 ? draft_.commit_in_crash("") : draft_.discard(); }

private:
    Draft draft_;
    int channels_;
    int sample_rate_;
    std::uint64_t sound_size_ = 0;
    std::string scratch_;
};

}  // namespace parlor::detail::audio
