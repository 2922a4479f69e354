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

/// The sample rate of the mixer, the synthesiser and the microphone, in frames a second. A frame is one sample for each
/// channel.
inline constexpr int mix_rate = 48000;

namespace detail::audio {
struct Source;
}

/// The base class of what a voice can play. It is immutable, and its copies share their data. A voice keeps its own
/// sound alive.
class Playable {
public:
    /// Returns the number of frames in a second.
    int sample_rate() const;
    /// Returns the number of channels, which is 1 or 2. A file with more is mixed down to stereo.
    int channels() const;
    /// Returns the length in frames. A frame is one sample for each channel.
    std::int64_t frames() const;
    float seconds() const;
    /// Returns the first frame of the loop that the file states, or 0 if it states none.
    std::int64_t loop_start() const;
    /// Returns the first frame after the loop that the file states, or `frames()` if it states none.
    std::int64_t loop_end() const;
    /// Returns whether there are no frames, as in a default-constructed sound. Playing an empty sound throws.
    bool empty() const { return frames() == 0; }

private:
    friend detail::audio::Source;
    detail::SharedData<const detail::audio::Source> source_;
};

/// A sound whose samples are all in memory. Use it for effects and for short music.
class Sound : public Playable {
public:
    /// The highest sample rate, in frames a second.
    static constexpr int max_sample_rate = 768000;
    /// The most samples in a sound, which is over 20 minutes of stereo at 48 kHz.
    static constexpr std::int64_t max_samples = std::int64_t{1} << 27;

    Sound() = default;
    /// Makes a sound from interleaved samples, whose full scale is 1. Throws if a sample is not finite.
    explicit Sound(std::span<const float> samples, int channels = 1, int sample_rate = mix_rate);

    /// Reads a WAV, Ogg, FLAC, MP3 or tracker file, recognised by its content, or a tune whose name ends in `.tune`.
    /// Throws if the file is damaged.
    static Sound load(const std::filesystem::path& path);
    /// Reads a sound file or a `.tune` file from a file system. Throws if it is missing or damaged.
    static Sound load(const FileSystem& files, std::string_view path);
    /// Writes the sound as a 16-bit WAV file. On failure, an older file of that name stays intact.
    void save(const std::filesystem::path& path) const;

    /// Returns the samples of channel 0 or 1.
    std::span<const float> samples(int channel = 0) const;
};

/// A sound file that is streamed: it is decoded as it plays, in constant memory. The file must stay where it is. A tune
/// is held in memory instead.
class Music : public Playable {
public:
    Music() = default;

    /// Opens a sound file for streaming. Throws if its start is damaged. Later damage is logged when it is reached, and
    /// the rest is silent.
    static Music open(const std::filesystem::path& path);
    /// Opens a sound file in a file system for streaming. Throws if it is missing, or its start is damaged.
    static Music open(std::shared_ptr<const FileSystem> files, std::string_view path);
};

}  // namespace parlor
