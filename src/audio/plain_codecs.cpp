#define STB_VORBIS_HEADER_ONLY
// Debian renames it.
#if __has_include(<stb_vorbis.h>)
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <vector>

#include "audio/codec.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"

namespace parlor::detail::audio {
namespace {

constexpr int most_wav_channels = 1024;
constexpr int most_packets_in_a_page = 255;
constexpr int longest_packet = 4096;  ///< In frames.
enum : std::uint16_t { wav_integers = 1, wav_floats = 3, wav_extensible = 0xfffe };

[[noreturn]] void refuse_on_the_web(const std::string& name, std::string_view kind) {
    fail("{}: the web build cannot decode {}; save it as stereo Ogg Vorbis, or as uncompressed WAV", name, kind);
}

/// The low byte comes first.
std::uint64_t number_of(std::span<const std::uint8_t> bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) number = number << 8 | bytes[i];
    return number;
}

class WavCodec final : public Codec {
public:
    WavCodec(FileReader& file, const std::string& name) : file_(file) {
        format = "wav";
        std::array<std::uint8_t, 8> header{};
        for (std::uint64_t at = 12; file.read(at, header) == header.size();) {
            const std::string_view kind = as_text(header).substr(0, 4);
            const std::uint64_t size = number_of(std::span(header).last(4));
            at += header.size();
            if (kind == "fmt ") read_layout(at, size, name);
            if (kind == "data" && channels > 0) {
                if (size > file.size() && size < unknown_wav_size)
                    fail("{}: it is cut short: it has {} bytes, but declares {} of sound", name, file.size(), size);
                start_ = at;
                frames = std::min(size, file.size() - at) / frame_size();
                return;
            }
            at += size + size % 2;
        }
        fail("{}: it is damaged: no sound was found in it", name);
    }

    std::size_t read(std::span<float> samples) override {
        const auto left = static_cast<std::size_t>(frames.value_or(0) - position_);
        bytes_.resize(std::min(samples.size() / channels, left) * frame_size());
        const std::size_t count = file_.read(start_ + position_ * frame_size(), bytes_) / frame_size();
        for (std::size_t i = 0; i < count * channels; ++i)
            samples[i] = sample_of(number_of(std::span(bytes_).subspan(i * sample_size_, sample_size_)));
        position_ += static_cast<std::int64_t>(count);
        return count;
    }

    bool seek(std::int64_t frame) override {
        position_ = std::min(frame, frames.value_or(0));
        return position_ == frame;
    }

private:
    void read_layout(std::uint64_t at, std::uint64_t size, const std::string& name) {
        std::array<std::uint8_t, 26> layout{};
        const std::size_t length = file_.read(
            at, std::span(layout).first(static_cast<std::size_t>(std::min<std::uint64_t>(size, layout.size()))));
        const auto field = [&](std::size_t offset, std::size_t width) {
            return number_of(std::span(layout).subspan(offset, width));
        };
        channels = static_cast<int>(field(2, 2));
        if (length < 16 || channels < 1 || channels > most_wav_channels) fail("{}: its header is damaged", name);
        sample_rate = static_cast<int>(std::min<std::uint64_t>(field(4, 4), std::numeric_limits<int>::max()));
        sample_size_ = static_cast<std::size_t>(field(14, 2) + 7) / 8;
        const std::uint64_t coding = field(0, 2) == wav_extensible ? field(24, 2) : field(0, 2);
        has_floats_ = coding == wav_floats && (sample_size_ == 4 || sample_size_ == 8);
        if (!has_floats_ && (coding != wav_integers || sample_size_ < 1 || sample_size_ > 4))
            refuse_on_the_web(name, "this kind of WAV");
    }

    float sample_of(std::uint64_t bits) const {
        if (has_floats_ && sample_size_ == 4) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        if (has_floats_) return static_cast<float>(std::clamp(std::bit_cast<double>(bits), -1e30, 1e30));
        // Only 8-bit samples have no sign.
        const auto widened =
            static_cast<std::uint32_t>((sample_size_ == 1 ? bits ^ 0x80 : bits) << (32 - 8 * sample_size_));
        return static_cast<float>(static_cast<std::int32_t>(widened)) * 0x1p-31f;
    }

    std::size_t frame_size() const { return sample_size_ * channels; }

    FileReader& file_;
    std::uint64_t start_ = 0;
    std::int64_t position_ = 0;
    std::size_t sample_size_ = 0;
    bool has_floats_ = false;
    std::vector<std::uint8_t> bytes_;
};

class VorbisCodec final : public Codec {
public:
    VorbisCodec(FileReader& file, const std::string& name) {
        if (file.size() > std::numeric_limits<int>::max()) fail("{}: it is over 2 GiB", name);
        bytes_.resize(static_cast<std::size_t>(file.size()));
        bytes_.resize(file.read(0, bytes_));
        if (as_text(bytes_).substr(0, 64).find("OpusHead") != std::string_view::npos) refuse_on_the_web(name, "Opus");
        int error = 0;
        handle_.reset(stb_vorbis_open_memory(bytes_.data(), static_cast<int>(bytes_.size()), &error, nullptr));
        if (!handle_) fail("{}: it is damaged, or of a kind that cannot be read (stb_vorbis's error {})", name, error);

        const stb_vorbis_info info = stb_vorbis_get_info(handle_.get());
        // The library makes loud noise of some 5.1 files.
        if (info.channels > 2) refuse_on_the_web(name, "Vorbis with more than two channels");
        format = "vorbis";
        is_lossy = true;
        sample_rate = static_cast<int>(info.sample_rate);
        channels = info.channels;
        if (const unsigned length = stb_vorbis_stream_length_in_samples(handle_.get()); length > 0) frames = length;
        if (frames) check_start();
    }

    std::size_t read(std::span<float> samples) override {
        return stb_vorbis_get_samples_float_interleaved(handle_.get(), channels, samples.data(),
                                                        static_cast<int>(samples.size()));
    }

    bool seek(std::int64_t frame) override { return stb_vorbis_seek(handle_.get(), static_cast<unsigned>(frame)) != 0; }

private:
    /// A file that was cut from a stream counts its frames from that one's start. The library takes no account of it.
    void check_start() {
        std::int64_t decoded = 0;
        const auto decode_packet = [&] {
            const int count = stb_vorbis_get_frame_float(handle_.get(), nullptr, nullptr);
            decoded += count;
            return count > 0;
        };
        bool has_more = true;
        for (int packet = 0; has_more && packet <= most_packets_in_a_page; ++packet) has_more = decode_packet();
        const std::int64_t stated = has_more ? stb_vorbis_get_sample_offset(handle_.get()) : frames.value_or(0);
        if (stated - decoded > (has_more ? longest_packet : 0)) {
            while (decode_packet()) {
            }
            frames = decoded;
            seeks_exactly = false;
        }
        stb_vorbis_seek_start(handle_.get());
    }

    std::vector<std::uint8_t> bytes_;
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> handle_{nullptr, stb_vorbis_close};
};

}  // namespace

std::unique_ptr<Codec> open_plain_codec(FileReader& file, const std::string& name) {
    std::array<std::uint8_t, 4> bytes{};
    const std::string_view start = as_text(std::span(bytes).first(file.read(0, bytes)));
    if (start == "RIFF") return std::make_unique<WavCodec>(file, name);
    if (start == "OggS") return std::make_unique<VorbisCodec>(file, name);
    refuse_on_the_web(name, start == "fLaC" ? "FLAC" : (starts_like_mp3(start) ? "MP3" : "this kind of WAV"));
}

}  // namespace parlor::detail::audio
