#include "audio/decoder.hpp"

#include <algorithm>
#include <cmath>

#include "audio/unwrap.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/target.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::detail::audio {
namespace {

constexpr std::size_t samples_a_read = 8192;
/// Encoders and cutters of lossy files are sometimes a packet or two out.
constexpr std::int64_t lossy_slack_frames = 4096;

std::unique_ptr<Codec> open_own_codec(FileReader& file, const std::string& name) {
    if constexpr (is_web) {
        return open_plain_codec(file, name);
    } else {
        return open_sndfile_codec(file, name);
    }
}

}  // namespace

bool starts_like_mp3(std::string_view start) {
    return start.starts_with("ID3") || (start.size() > 1 && start[0] == '\xff' && (start[1] & 0xe0) == 0xe0);
}

bool has_sound_signature(std::span<const std::uint8_t> start) {
    const std::string_view text = as_text(start);
    const bool is_wav = text.size() >= 12 && text.substr(8, 4) == "WAVE";
    // UTF-16 text starts as an MP3 frame does.
    return is_wav || text.starts_with("OggS") || text.starts_with("fLaC") ||
           (starts_like_mp3(text) && !text.starts_with("\xff\xfe"));
}

Decoder::Decoder(std::unique_ptr<FileReader> file, std::string name, CodecMaker make_codec)
    : file_(std::move(file)), name_(std::move(name)), make_codec_(make_codec != nullptr ? make_codec : open_own_codec) {
    if (file_->size() == 0) refuse("the file is empty");
    file_ = unwrap_sound(std::move(file_), name_);
    std::array<std::uint8_t, 12> bytes{};
    const std::span<const std::uint8_t> start(bytes.data(), file_->read(0, bytes));
    if (start.empty()) refuse("it is damaged: no sound was found in it");
    if (!has_sound_signature(start)) refuse("it is not a WAV, Ogg, FLAC or MP3 file");
    open();
    if (!frames() && (format() == "vorbis" || format() == "opus")) refuse("it is cut short: its last page is missing");
    if (frames() == 0) refuse("it holds no samples");
}

Decoder::~Decoder() = default;

void Decoder::open() {
    std::unique_ptr<Codec> codec = make_codec_(*file_, name_);
    if (codec->sample_rate < 1 || codec->sample_rate > Sound::max_sample_rate)
        refuse(fmt::format("its rate is {} Hz; the limit is {}", codec->sample_rate, Sound::max_sample_rate));
    if (codec_ && codec->channels != codec_->channels) refuse("it has changed while it was being read");

    codec_ = std::move(codec);
    position_ = 0;
    downmix_.emplace(channels_in_file(), format() == "vorbis" || format() == "opus");
    scratch_.resize(samples_a_read / channels_in_file() * channels_in_file());
}

void Decoder::refuse(std::string_view cause) const { fail("{}: {}", name_, cause); }

std::size_t Decoder::read(float* left, float* right, std::size_t count) {
    std::size_t done = 0;
    while (done < count) {
        const std::size_t wanted = std::min(count - done, scratch_.size() / channels_in_file());
        const std::size_t got = codec_->read(std::span(scratch_).first(wanted * channels_in_file()));
        if (got == 0) break;
        const std::span<const float> samples(scratch_.data(), got * channels_in_file());
        if (!std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); }))
            refuse("it is damaged: one of its samples is not a finite number");
        downmix_->split(samples, left + done, right + done);
        done += got;
        position_ += static_cast<std::int64_t>(got);
    }
    if (done == count) return done;
    const std::int64_t declared = frames().value_or(0);
    if (position_ < declared - (codec_->is_lossy ? std::min(lossy_slack_frames, declared / 8) : 0))
        refuse(fmt::format("it is damaged or cut short: only {} of its {} frames can be read", position_, declared));
    if (position_ == 0) refuse("it holds no samples");
    if (done > 0) codec_->note_end();
    return done;
}

void Decoder::seek_toward(std::int64_t frame) {
    if (frame == position_) return;
    const bool is_exact = frames() && codec_->seeks_exactly;
    if (is_exact && codec_->seek(frame)) {
        position_ = frame;
    } else if (is_exact || frame < position_) {
        open();
    }
}

}  // namespace parlor::detail::audio
