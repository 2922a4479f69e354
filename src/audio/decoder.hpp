#pragma once

#include <memory>
#include <optional>
#include <string>

#include "audio/codec.hpp"
#include "audio/downmix.hpp"
#include "parlor/files/file.hpp"

namespace parlor::detail::audio {

/// Whether the bytes start as a sound file does.
bool has_sound_signature(std::span<const std::uint8_t> start);

/// Reads a sound file a piece at a time, as mono or stereo. Its errors start with the name.
class Decoder {
public:
    using CodecMaker = std::unique_ptr<Codec> (*)(FileReader& file, const std::string& name);

    /// By default it uses the codecs of this build.
    Decoder(std::unique_ptr<FileReader> file, std::string name, CodecMaker make_codec = nullptr);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Such as "wav", "vorbis", "flac" or "mp3".
    const std::string& format() const { return codec_->format; }
    int sample_rate() const { return codec_->sample_rate; }
    int channels_in_file() const { return codec_->channels; }
    int channels() const { return downmix_->channels(); }
    /// As the file declares it, if it does.
    std::optional<std::int64_t> frames() const { return codec_->frames; }

    /// Returns fewer than `count` only at the end. Throws if that comes too soon.
    std::size_t read(float* left, float* right, std::size_t count);
    std::int64_t position() const { return position_; }
    /// Goes to that frame if the format can do so exactly; otherwise to some frame before it, to be read on from.
    void seek_toward(std::int64_t frame);

private:
    void open();
    [[noreturn]] void refuse(std::string_view cause) const;

    std::unique_ptr<FileReader> file_;
    std::string name_;
    CodecMaker make_codec_;
    std::unique_ptr<Codec> codec_;
    std::optional<Downmix> downmix_;
    std::int64_t position_ = 0;
    std::vector<float> scratch_;
};

}  // namespace parlor::detail::audio
