#include "audio/wav_writer.hpp"

#include <algorithm>

#include "files/draft.hpp"
#include "parlor/core/math.hpp"

namespace parlor::audio {
namespace {

constexpr std::uint64_t header_size = 44;
constexpr std::uint64_t max_wav_bytes = 0xffffffff;

void append_number(std::string& bytes, std::uint64_t number, int size) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i) & 0xff);
}

}  // namespace

std::int16_t to_16_bits(float sample) {
    return static_cast<std::int16_t>(std::clamp(math::round_to_int(sample * 32768), -32768, 32767));
}

WavWriter::WavWriter(std::filesystem::path path, int channels, int sample_rate)
    : path_(std::move(path)), file_(os::open(path_, "wb")), channels_(channels), sample_rate_(sample_rate) {
    if (!file_) refuse_write(path_, os::last_error());
    write_header();
}

void WavWriter::add(std::span<const float> samples) {
    if (header_size + sound_size_ + 2 * samples.size() > max_wav_bytes)
        refuse_write(path_, std::make_error_code(std::errc::file_too_large));
    scratch_.clear();
    for (const float sample : samples) append_number(scratch_, static_cast<std::uint16_t>(to_16_bits(sample)), 2);
    write_at(header_size + sound_size_);
    sound_size_ += scratch_.size();
    write_header();
}

void WavWriter::write_header() {
    const std::uint64_t frame_size = std::uint64_t{2} * channels_;
    scratch_ = "RIFF";
    append_number(scratch_, header_size - 8 + sound_size_, 4);
    scratch_ += "WAVEfmt ";
    append_number(scratch_, 16, 4);  // The size of the fields up to "data".
    append_number(scratch_, 1, 2);   // Integers.
    append_number(scratch_, channels_, 2);
    append_number(scratch_, sample_rate_, 4);
    append_number(scratch_, sample_rate_ * frame_size, 4);
    append_number(scratch_, frame_size, 2);
    append_number(scratch_, 16, 2);
    scratch_ += "data";
    append_number(scratch_, sound_size_, 4);
    write_at(0);
}

void WavWriter::write_at(std::uint64_t offset) {
    std::FILE* file = file_.get();
    if (!os::seek(file, offset) || std::fwrite(scratch_.data(), 1, scratch_.size(), file) != scratch_.size() ||
        std::fflush(file) != 0)
        refuse_write(path_, os::last_error());
}

}  // namespace parlor::audio
