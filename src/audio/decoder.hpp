#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>

#include "audio/downmix.hpp"
#include "parlor/files/file.hpp"

struct sf_private_tag;

namespace parlor::audio {

/// Whether the bytes start as a sound file does.
bool has_sound_signature(std::span<const std::uint8_t> start);

/// Reads a sound file a piece at a time, as mono or stereo. Its errors start with the name.
class Decoder {
public:
    Decoder(std::unique_ptr<FileReader> file, std::string name);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Such as "wav", "vorbis", "flac" or "mp3".
    std::string format() const;
    int sample_rate() const { return sample_rate_; }
    int channels_in_file() const { return channels_in_file_; }
    int channels() const { return downmix_->channels(); }
    /// As the file declares it, if it does.
    std::optional<std::int64_t> frames() const { return frames_; }

    /// Returns fewer than `count` only at the end. Throws if that comes too soon.
    std::size_t read(float* left, float* right, std::size_t count);
    std::int64_t position() const { return position_; }
    /// Goes to that frame if the format can do so exactly; otherwise to some frame before it, to be read on from.
    void seek_toward(std::int64_t frame);

private:
    struct Callbacks;

    void open();
    void check_length() const;
    bool is_lossy() const;
    [[noreturn]] void refuse(std::string_view cause) const;

    std::unique_ptr<FileReader> file_;
    std::string name_;
    std::int64_t offset_ = 0;   ///< In the file.
    std::exception_ptr fault_;  ///< Of the file, since it cannot pass through the library.
    bool is_mp3_ = false;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> handle_;
    int format_ = 0;
    int sample_rate_ = 0;
    int channels_in_file_ = 0;
    std::optional<std::int64_t> frames_;
    std::optional<Downmix> downmix_;
    std::int64_t position_ = 0;
    std::vector<float> scratch_;
};

}  // namespace parlor::audio
