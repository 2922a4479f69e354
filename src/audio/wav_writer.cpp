#include "audio/wav_writer.hpp"

#include <algorithm>

#include "audio/sndfile.hpp"
#include "files/draft.hpp"
#include "parlor/core/math.hpp"

namespace parlor::audio {
namespace {

constexpr std::int64_t max_wav_bytes = 0xffffffff;

}  // namespace

std::int16_t to_16_bits(float sample) {
    return static_cast<std::int16_t>(std::clamp(math::round_to_int(sample * 32768), -32768, 32767));
}

struct WavWriter::Callbacks {
    static WavWriter& of(void* self) { return *static_cast<WavWriter*>(self); }
    static sf_count_t size(void* self) { return of(self).size_; }
    static sf_count_t tell(void* self) { return of(self).offset_; }

    static sf_count_t seek(sf_count_t offset, int from, void* self) {
        return of(self).offset_ = offset + (from == SEEK_SET ? 0 : (from == SEEK_CUR ? tell(self) : size(self)));
    }

    static sf_count_t write(const void* bytes, sf_count_t count, void* self) {
        WavWriter& writer = of(self);
        std::FILE* file = writer.file_.get();
        if (!os::seek(file, static_cast<std::uint64_t>(writer.offset_)) ||
            std::fwrite(bytes, static_cast<std::size_t>(count), 1, file) != 1 || std::fflush(file) != 0) {
            if (!writer.fault_) writer.fault_ = os::last_error();
            return 0;
        }
        writer.size_ = std::max(writer.size_, writer.offset_ += count);
        return count;
    }
};

WavWriter::WavWriter(std::filesystem::path path, int channels, int sample_rate)
    : path_(std::move(path)), file_(os::open(path_, "wb")), handle_(nullptr, sf_close) {
    if (!file_) refuse_write(path_, os::last_error());
    SF_VIRTUAL_IO callbacks{Callbacks::size, Callbacks::seek, nullptr, Callbacks::write, Callbacks::tell};
    SF_INFO info{0, sample_rate, channels, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 0, 0};
    const std::scoped_lock lock(sndfile_open_mutex);
    handle_.reset(sf_open_virtual(&callbacks, SFM_WRITE, &info, this));
    if (!handle_ && !fault_) fault_ = std::make_error_code(std::errc::io_error);
    check();
    sf_command(handle_.get(), SFC_SET_UPDATE_HEADER_AUTO, nullptr, SF_TRUE);
}

void WavWriter::add(std::span<const float> samples) {
    if (size_ + 2 * std::ssize(samples) > max_wav_bytes)
        refuse_write(path_, std::make_error_code(std::errc::file_too_large));
    scratch_.resize(samples.size());
    std::ranges::transform(samples, scratch_.begin(), to_16_bits);
    sf_write_short(handle_.get(), scratch_.data(), std::ssize(scratch_));
    check();
}

void WavWriter::check() const {
    if (fault_) refuse_write(path_, fault_);
}

}  // namespace parlor::audio
