#include <sndfile.h>

#include <array>
#include <exception>
#include <mutex>

#include "audio/codec.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::detail::audio {
namespace {

/// libsndfile keeps the result of an open in globals, so only one thread at a time may try one.
std::mutex& open_mutex() {
    static std::mutex mutex;
    return mutex;
}

std::string format_name(int format) {
    switch (format & SF_FORMAT_TYPEMASK) {
    case SF_FORMAT_OGG: return (format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS ? "opus" : "vorbis";
    case SF_FORMAT_FLAC: return "flac";
    case SF_FORMAT_MPEG: return "mp3";
    default: return "wav";
    }
}

class SndfileCodec final : public Codec {
public:
    SndfileCodec(FileReader& file, std::string name) : file_(file), name_(std::move(name)) {
        std::array<std::uint8_t, 3> start{};
        is_mp3_ = starts_like_mp3(as_text(std::span(start).first(file.read(0, start))));
        const SF_INFO info = open();
        format = format_name(info.format);
        is_lossy =
            (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III || (format != "wav" && format != "flac");
        // Its seeks in Vorbis and MP3 can land in the wrong place, which a loop's joint would show.
        seeks_exactly = !is_lossy;
        sample_rate = info.samplerate;
        channels = info.channels;
        if (info.frames != SF_COUNT_MAX && info.frames >= 0) frames = info.frames;
        if (format == "wav") check_wav_length();
    }

    std::size_t read(std::span<float> samples) override {
        const sf_count_t got = sf_readf_float(handle_.get(), samples.data(), std::ssize(samples) / channels);
        if (fault_) std::rethrow_exception(fault_);
        return got > 0 ? static_cast<std::size_t>(got) : 0;
    }

    bool seek(std::int64_t frame) override { return sf_seek(handle_.get(), frame, SEEK_SET) == frame; }

    void note_end() const override {
        if (is_mp3_ && offset_ < static_cast<std::int64_t>(file_.size() / 4 * 3))
            warn("{}: its header ends it early, as when MP3 files have been joined; save it again as one", name_);
    }

private:
    static SndfileCodec& of(void* self) { return *static_cast<SndfileCodec*>(self); }
    static sf_count_t size(void* self) { return static_cast<sf_count_t>(of(self).file_.size()); }
    static sf_count_t tell(void* self) { return of(self).offset_; }

    static sf_count_t move(sf_count_t offset, int from, void* self) {
        // Given its size, the library would guess the length of an MP3 that does not state it, and stop there.
        if (from == SEEK_END && of(self).is_mp3_) return -1;
        const sf_count_t base = from == SEEK_SET ? 0 : (from == SEEK_CUR ? tell(self) : size(self));
        if (offset < -base || offset > SF_COUNT_MAX / 2 - base) return -1;
        return of(self).offset_ = base + offset;
    }

    static sf_count_t take(void* bytes, sf_count_t count, void* self) try {
        const auto got = static_cast<sf_count_t>(
            of(self).file_.read(static_cast<std::uint64_t>(tell(self)),
                                {static_cast<std::uint8_t*>(bytes), static_cast<std::size_t>(count)}));
        of(self).offset_ += got;
        return got;
    } catch (...) {
        of(self).fault_ = std::current_exception();
        return 0;
    }

    SF_INFO open() {
        SF_VIRTUAL_IO callbacks{size, move, take, nullptr, tell};
        SF_INFO info{};
        const std::scoped_lock lock(open_mutex());
        handle_.reset(sf_open_virtual(&callbacks, SFM_READ, &info, this));
        if (handle_) return info;
        if (sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT) refuse("it is not a WAV, Ogg, FLAC or MP3 file");
        if (is_mp3_) refuse("it is damaged: no MP3 sound was found in it");
        refuse(fmt::format("it is damaged, or of a kind that cannot be read: {}", sf_strerror(nullptr)));
    }

    /// The library would quietly make do with what is there.
    void check_wav_length() const {
        SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
        const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(handle_.get(), &chunk);
        if (found != nullptr && sf_get_chunk_size(found, &chunk) == 0 && chunk.datalen > file_.size() &&
            chunk.datalen < unknown_wav_size)
            refuse(
                fmt::format("it is cut short: it has {} bytes, but declares {} of sound", file_.size(), chunk.datalen));
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        if (fault_) std::rethrow_exception(fault_);
        fail("{}: {}", name_, cause);
    }

    FileReader& file_;
    std::string name_;
    std::int64_t offset_ = 0;
    std::exception_ptr fault_;  ///< Of the file, since it cannot pass through the library.
    bool is_mp3_ = false;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle_{nullptr, sf_close};
};

}  // namespace

std::unique_ptr<Codec> open_sndfile_codec(FileReader& file, const std::string& name) {
    return std::make_unique<SndfileCodec>(file, name);
}

}  // namespace parlor::detail::audio
