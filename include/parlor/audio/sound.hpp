#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "parlor/core/shared_data.hpp"

namespace parlor {

class FileSystem;

/// Frames a second, of the mixer, the synthesiser and the microphone. A frame is one sample of each channel.
inline constexpr int mix_rate = 48000;

namespace detail::audio {
struct Source;
}

/// What a voice can play. It never changes, and its copies share it. A voice keeps its own alive.
class Playable {
public:
    int sample_rate() const;
    /// 1 or 2. A file with more is mixed down to stereo.
    int channels() const;
    std::int64_t frames() const;
    float seconds() const;
    /// The first frame of the loop that its file states, or 0 if it states none.
    std::int64_t loop_start() const;
    /// The first frame after the loop that its file states, or `frames()` if it states none.
    std::int64_t loop_end() const;
    /// As one is that was made with no arguments. To play it throws.
    bool empty() const { return frames() == 0; }

private:
    friend detail::audio::Source;
    detail::SharedData<const detail::audio::Source> source_;
};

/// Samples in memory: for effects, and for short music.
class Sound : public Playable {
public:
    static constexpr int max_sample_rate = 768000;
    /// Over 20 minutes of stereo at 48 kHz.
    static constexpr std::int64_t max_samples = std::int64_t{1} << 27;

    Sound() = default;
    /// With the channels of each frame together; full scale is 1. Throws if a sample is not finite.
    explicit Sound(std::span<const float> samples, int channels = 1, int sample_rate = mix_rate);

    /// Reads a WAV, Ogg, FLAC, MP3 or tracker file, by its content; or a tune, if it is named `.tune`.
    /// Throws if it is damaged.
    static Sound load(const std::filesystem::path& path);
    static Sound load(const FileSystem& files, std::string_view path);
    /// As a 16-bit WAV file. On failure an older file of that name stays whole.
    void save(const std::filesystem::path& path) const;

    /// Of channel 0 or 1.
    std::span<const float> samples(int channel = 0) const;
};

/// A sound file that is decoded as it plays, in constant memory. It must stay where it is. A tune is kept whole.
class Music : public Playable {
public:
    Music() = default;

    /// Throws if its start is damaged. Damage further on is logged when it is reached, and the rest is silent.
    static Music open(const std::filesystem::path& path);
    static Music open(std::shared_ptr<const FileSystem> files, std::string_view path);
};

}  // namespace parlor
