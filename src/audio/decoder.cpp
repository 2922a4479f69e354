#include "audio/decoder.hpp"

#include <algorithm>
#include <cmath>

#include "audio/sndfile.hpp"
#include "audio/unwrap.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::audio {
namespace {

constexpr std::size_t samples_a_read = 8192;
/// What programs that write to a pipe put for a size that they do not know yet is at least this.
constexpr unsigned unknown_wav_size = 0x7fff0000;
/// Encoders and cutters of lossy files are sometimes a packet or two out.
constexpr std::int64_t lossy_slack_frames = 4096;

bool starts_like_mp3(std::string_view start) {
    return start.starts_with("ID3") || (start.size() > 1 && start[0] == '\xff' && (start[1] & 0xe0) == 0xe0);
}

}  // namespace

bool has_sound_signature(std::span<const std::uint8_t> start) {
    const std::string_view text = as_text(start);
    const bool is_wav = text.size() >= 12 && text.substr(8, 4) == "WAVE";
    // UTF-16 text starts as an MP3 frame does.
    return is_wav || text.starts_with("OggS") || text.starts_with("fLaC") ||
           (starts_like_mp3(text) && !text.starts_with("\xff\xfe"));
}

struct Decoder::Callbacks {
    static Decoder& of(void* self) { return *static_cast<Decoder*>(self); }
    static sf_count_t size(void* self) { return static_cast<sf_count_t>(of(self).file_->size()); }
    static sf_count_t tell(void* self) { return of(self).offset_; }

    static sf_count_t seek(sf_count_t offset, int from, void* self) {
        // Given its size, the library would guess the length of an MP3 that does not state it, and stop there.
        if (from == SEEK_END && of(self).is_mp3_) return -1;
        const sf_count_t base = from == SEEK_SET ? 0 : (from == SEEK_CUR ? tell(self) : size(self));
        if (offset < -base || offset > SF_COUNT_MAX / 2 - base) return -1;
        return of(self).offset_ = base + offset;
    }

    static sf_count_t read(void* bytes, sf_count_t count, void* self) try {
        const auto got = static_cast<sf_count_t>(
            of(self).file_->read(static_cast<std::uint64_t>(tell(self)),
                                 {static_cast<std::uint8_t*>(bytes), static_cast<std::size_t>(count)}));
        of(self).offset_ += got;
        return got;
    } catch (...) {
        of(self).fault_ = std::current_exception();
        return 0;
    }
};

Decoder::Decoder(std::unique_ptr<FileReader> file, std::string name)
    : file_(std::move(file)), name_(std::move(name)), handle_(nullptr, sf_close) {
    if (file_->size() == 0) refuse("the file is empty");
    file_ = unwrap_sound(std::move(file_), name_);
    std::array<std::uint8_t, 12> bytes{};
    const std::span<const std::uint8_t> start(bytes.data(), file_->read(0, bytes));
    if (start.empty()) refuse("it is damaged: no sound was found in it");
    if (!has_sound_signature(start)) refuse("it is not a WAV, Ogg, FLAC or MP3 file");
    is_mp3_ = starts_like_mp3(as_text(start));
    open();
    check_length();
}

Decoder::~Decoder() = default;

void Decoder::open() {
    handle_.reset();
    offset_ = position_ = 0;
    SF_VIRTUAL_IO callbacks{Callbacks::size, Callbacks::seek, Callbacks::read, nullptr, Callbacks::tell};
    SF_INFO info{};
    const std::scoped_lock lock(sndfile_open_mutex);
    handle_.reset(sf_open_virtual(&callbacks, SFM_READ, &info, this));
    if (!handle_ && sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT) refuse("it is not a WAV, Ogg, FLAC or MP3 file");
    if (!handle_ && is_mp3_) refuse("it is damaged: no MP3 sound was found in it");
    if (!handle_) refuse(fmt::format("it is damaged, or of a kind that cannot be read: {}", sf_strerror(nullptr)));
    if (info.samplerate < 1 || info.samplerate > Sound::max_sample_rate)
        refuse(fmt::format("its rate is {} Hz; the limit is {}", info.samplerate, Sound::max_sample_rate));
    if (downmix_ && info.channels != channels_in_file_) refuse("it has changed while it was being read");

    format_ = info.format;
    sample_rate_ = info.samplerate;
    channels_in_file_ = info.channels;
    frames_ = info.frames == SF_COUNT_MAX || info.frames < 0 ? std::nullopt : std::optional<std::int64_t>(info.frames);
    downmix_.emplace(info.channels, (format_ & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG);
    scratch_.resize(samples_a_read / info.channels * info.channels);
}

void Decoder::check_length() const {
    if (!frames_ && (format_ & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG)
        refuse("it is cut short: its last page is missing");
    if (format() == "wav") {
        // The library would quietly make do with what is there.
        SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
        const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(handle_.get(), &chunk);
        if (found != nullptr && sf_get_chunk_size(found, &chunk) == 0 && chunk.datalen > file_->size() &&
            chunk.datalen < unknown_wav_size)
            refuse(fmt::format("it is cut short: it has {} bytes, but declares {} of sound", file_->size(),
                               chunk.datalen));
    }
    if (frames_ == 0) refuse("it holds no samples");
}

void Decoder::refuse(std::string_view cause) const {
    if (fault_) std::rethrow_exception(fault_);
    fail("{}: {}", name_, cause);
}

std::string Decoder::format() const {
    switch (format_ & SF_FORMAT_TYPEMASK) {
    case SF_FORMAT_OGG: return (format_ & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS ? "opus" : "vorbis";
    case SF_FORMAT_FLAC: return "flac";
    case SF_FORMAT_MPEG: return "mp3";
    default: return "wav";
    }
}

bool Decoder::is_lossy() const {
    return (format_ & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III || (format() != "wav" && format() != "flac");
}

std::size_t Decoder::read(float* left, float* right, std::size_t count) {
    std::size_t done = 0;
    while (done < count) {
        const std::size_t wanted = std::min(count - done, scratch_.size() / channels_in_file_);
        const sf_count_t got = sf_readf_float(handle_.get(), scratch_.data(), static_cast<sf_count_t>(wanted));
        if (fault_) std::rethrow_exception(fault_);
        if (got <= 0) break;
        const std::span<const float> samples(scratch_.data(), static_cast<std::size_t>(got) * channels_in_file_);
        if (!std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); }))
            refuse("it is damaged: one of its samples is not a finite number");
        downmix_->split(samples, left + done, right + done);
        done += static_cast<std::size_t>(got);
        position_ += got;
    }
    if (done == count) return done;

    if (frames_ && position_ < *frames_ - (is_lossy() ? std::min(lossy_slack_frames, *frames_ / 8) : 0))
        refuse(fmt::format("it is damaged or cut short: only {} of its {} frames can be read", position_, *frames_));
    if (position_ == 0) refuse("it holds no samples");
    if (is_mp3_ && done > 0 && offset_ < static_cast<std::int64_t>(file_->size() / 4 * 3))
        warn("{}: its header ends it early, as when MP3 files have been joined; save it again as one", name_);
    return done;
}

void Decoder::seek_toward(std::int64_t frame) {
    if (frame == position_) return;
    // The library's seeks in Vorbis and MP3 can land in the wrong place, which a loop's joint would show.
    const bool is_exact = frames_ && !is_lossy();
    if (is_exact && sf_seek(handle_.get(), frame, SEEK_SET) == frame) {
        position_ = frame;
    } else if (is_exact || frame < position_) {
        open();
    }
}

}  // namespace parlor::audio
