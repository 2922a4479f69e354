#pragma once

#include "audio/codecs/codec.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail::audio {

/// Whether the bytes start as a sound file does.
bool has_sound_signature(std::span<const std::uint8_t> start);

/// Reads a sound file a piece at a time, as mono or stereo. Its errors start with the name.
class Decoder {
public:
    Decoder(std::unique_ptr<FileReader> file, std::string name);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    /// Such as "wav", "vorbis", "flac" or "mp3".
    const std::string& format() const { return codec_->format; }
    int sample_rate() const { return codec_->sample_rate; }
    int channels_in_file() const { return codec_->channels; }
    int channels() const { return codec_->channels == 1 ? 1 : 2; }
    /// As the file declares it, if it does.
    std::optional<std::int64_t> frames() const { return codec_->frames; }
    /// The loop as the file states it, which may not fit the sound.
    LoopPoints loop() const { return codec_->loop; }

    /// Returns fewer than `count` only at the end. Throws if that comes too soon.
    std::size_t read(float* left, float* right, std::size_t count);
    /// Gives `take` each piece up to the end, with the index of its channel, and returns the position there.
    std::int64_t read_rest(FunctionRef<void(int, std::span<const float>)> take = discard);
    std::int64_t position() const { return position_; }
    /// Goes to that frame if the format can do so exactly; otherwise to some frame before it, to be read on from.
    void seek_toward(std::int64_t frame);

private:
    static void discard(int /*channel*/, std::span<const float> /*piece*/) {}
    void open();

    std::unique_ptr<FileReader> file_;
    CodecInput whole_;  ///< The file after its tags.
    CodecInput input_;  ///< The copy that the codec moves through.
    std::unique_ptr<Codec> codec_;
    std::int64_t position_ = 0;
    bool is_tracker_ = false;
    bool has_failed_seek_ = false;
    std::size_t used_ = 0;  ///< How many of the codec's samples have been read.
};

}  // namespace parlor::detail::audio
