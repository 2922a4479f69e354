#include "audio/codecs/decoder.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>

#include "audio/codecs/tracker.hpp"
#include "audio/codecs/tracker_layout.hpp"
#include "audio/source.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"

namespace parlor::detail::audio {
namespace {

/// Encoders and cutters of lossy files are sometimes a packet or two out.
constexpr std::int64_t lossy_slack_frames = 4096;
/// An MP3's last frame may be cut, however short the file is. That loses its 1152 samples, and the decoder's delay.
constexpr std::int64_t mp3_slack_frames = 1152 + 529;

/// How many frames a file may lack of those that it declares.
std::int64_t slack_of(const Codec& codec) {
    if (!codec.is_lossy) return 0;
    const std::int64_t least = codec.format == "mp3" ? mp3_slack_frames : 0;
    return std::clamp(codec.frames.value_or(0) / 8, least, lossy_slack_frames);
}

/// Where the sound starts, after the ID3 tags and padding that some programs put before any format.
std::int64_t start_of_sound(CodecInput input) {
    constexpr std::size_t header_size = 10;
    std::int64_t start = 0;
    for (int tags = 0; tags < 4; ++tags) {
        const std::string header = input.read_at(start, header_size);
        if (header.size() < header_size || !header.starts_with("ID3")) break;
        std::int64_t size = 0;
        for (const char seven_bits : header.substr(6)) size = size << 7 | (seven_bits & 0x7f);
        const bool has_footer = (header[5] & 0x10) != 0;
        start += size + std::ssize(header) * (has_footer ? 2 : 1);
    }
    const std::size_t padding = input.read_at(start, 1 << 16).find_first_not_of('\0');
    return std::min(start + static_cast<std::int64_t>(padding != std::string::npos ? padding : 0), input.size);
}

/// The function that opens a file which starts with these bytes, or null.
decltype(&open_wav) opener_for(std::string_view start) {
    if (start.size() >= 12 && start.substr(8, 4) == "WAVE") return open_wav;
    if (start.starts_with("OggS")) return open_ogg;
    if (start.starts_with("fLaC")) return open_flac;
    // The byte order mark of UTF-16 text starts as an MP3 frame does.
    const bool is_frame = start.size() > 1 && start[0] == '\xff' && (start[1] & 0xe0) == 0xe0 && start[1] != '\xfe';
    return is_frame || start.starts_with("ID3") ? open_mp3 : nullptr;
}

/// A module's signature lies inside it, where any other format may hold the same bytes by chance.
bool is_tracker(CodecInput input) {
    const std::string start = input.read_at(0, tracker_header_size);
    return opener_for(start) == nullptr && (has_tracker_signature(start) || is_named_as_tracker(input.name));
}

}  // namespace

std::size_t CodecInput::read(void* bytes, std::size_t count) noexcept try {
    count = static_cast<std::size_t>(std::min<std::uint64_t>(count, std::max<std::int64_t>(size - offset, 0)));
    count = file->read(start + offset, {static_cast<std::uint8_t*>(bytes), count});
    offset += static_cast<std::int64_t>(count);
    return count;
} catch (...) {
    fault = std::current_exception();
    return 0;
}

std::string CodecInput::read_at(std::int64_t from, std::size_t count) {
    std::string bytes(count, '\0');
    offset = from;
    bytes.resize(read(bytes.data(), count));
    if (fault) std::rethrow_exception(fault);
    return bytes;
}

int CodecInput::seek(std::int64_t distance, int origin) {
    const std::int64_t base = origin == SEEK_SET ? 0 : (origin == SEEK_CUR ? offset : size);
    if (distance < -base || distance > size - base) return -1;
    offset = base + distance;
    return 0;
}

void CodecInput::refuse(std::string_view cause) const {
    if (fault) std::rethrow_exception(fault);
    fail("{}: {}", name, cause);
}

bool has_sound_signature(std::span<const std::uint8_t> start) {
    return opener_for(as_text(start)) != nullptr || has_tracker_signature(as_text(start));
}

Decoder::Decoder(std::unique_ptr<FileReader> file, std::string name)
    : file_(std::move(file)), whole_{file_.get(), std::move(name), 0, static_cast<std::int64_t>(file_->size())} {
    if (whole_.size == 0) whole_.refuse("the file is empty");
    is_tracker_ = is_tracker(whole_);
    // A module with no title starts with zeros, which are no padding.
    if (!is_tracker_) whole_.start = start_of_sound(whole_);
    whole_.size -= whole_.start;
    if (whole_.size == 0) whole_.refuse("it is damaged: no sound was found in it");
    open();
    if (frames() == 0) whole_.refuse("it holds no samples");
}

void Decoder::open() {
    const auto open_codec = opener_for(CodecInput(whole_).read_at(0, 12));
    if (open_codec == nullptr && !is_tracker_) whole_.refuse("it is not a WAV, Ogg, FLAC, MP3 or tracker file");
    input_ = whole_;
    std::unique_ptr<Codec> codec = is_tracker_ ? open_tracker(input_, tracker_library()) : open_codec(input_);
    if (codec->sample_rate < 1 || codec->sample_rate > Sound::max_sample_rate)
        input_.refuse(fmt::format("its rate is {} Hz; the limit is {}", codec->sample_rate, Sound::max_sample_rate));
    if (codec_ && codec->channels != codec_->channels) input_.refuse("it has changed while it was being read");

    codec_ = std::move(codec);
    position_ = 0;
    used_ = 0;
}

std::size_t Decoder::read(float* left, float* right, std::size_t count) {
    const int width = channels_in_file();
    const auto wanted = std::min<std::uint64_t>(count, frames() ? *frames() - position_ : count);
    std::size_t done = 0;
    while (done < wanted) {
        if (used_ == codec_->samples.size()) {
            codec_->samples.clear();
            used_ = 0;
            if (!codec_->decode()) break;
        }
        const std::size_t got =
            std::min(static_cast<std::size_t>(wanted - done), (codec_->samples.size() - used_) / width);
        const std::span<const float> samples = std::span(codec_->samples).subspan(used_, got * width);
        // Counting, unlike searching, is done in vectors.
        if (std::ranges::count_if(samples, [](float sample) { return !(std::abs(sample) <= FLT_MAX); }) > 0)
            input_.refuse("it is damaged: one of its samples is not a finite number");
        downmix(samples, width, format() == "vorbis" || format() == "opus", left + done, right + done);
        used_ += samples.size();
        done += got;
        position_ += static_cast<std::int64_t>(got);
    }
    if (input_.fault) std::rethrow_exception(input_.fault);
    if (done == count) return done;
    const std::int64_t declared = frames().value_or(0);
    if (position_ < declared - slack_of(*codec_))
        fail("{}: it is damaged or cut short: only {} of its {} frames can be read", input_.name, position_, declared);
    if (position_ == 0) input_.refuse("it holds no samples");
    return done;
}

std::int64_t Decoder::read_rest(FunctionRef<void(int channel, std::span<const float>)> take) {
    std::vector planes(2, std::vector<float>(1 << 14));
    while (const std::size_t count = read(planes[0].data(), planes[1].data(), planes[0].size())) {
        for (int channel = 0; channel < channels(); ++channel) take(channel, std::span(planes[channel]).first(count));
    }
    return position_;
}

void Decoder::seek_toward(std::int64_t frame) {
    if (frame == position_) return;
    if (!has_failed_seek_ && frame < frames().value_or(0) && codec_->can_seek(frame)) {
        codec_->samples.clear();
        used_ = 0;
        position_ = frame;
        // Only damage fails a seek, and reading from the top finds where it is.
        has_failed_seek_ = !codec_->seek(frame);
        if (has_failed_seek_) open();
    } else if (frame < position_) {
        open();
    }
}

}  // namespace parlor::detail::audio
