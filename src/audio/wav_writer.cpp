#include "audio/wav_writer.hpp"

#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "parlor/core/math.hpp"
#include "parlor/files/file.hpp"

namespace parlor::detail::audio {
namespace {

constexpr std::uint64_t header_size = 44;
constexpr std::uint64_t max_wav_bytes = 0xffffffff;

void append_number(std::string& bytes, std::uint64_t number, int size) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i) & 0xff);
}

void append_header(std::string& bytes, int channels, int sample_rate, std::uint64_t sound_size) {
    const std::uint64_t frame_size = std::uint64_t{2} * channels;
    bytes += "RIFF";
    append_number(bytes, header_size - 8 + sound_size, 4);
    bytes += "WAVEfmt ";
    append_number(bytes, 16, 4);  // The size of the fields up to "data".
    append_number(bytes, 1, 2);   // Integers.
    append_number(bytes, channels, 2);
    append_number(bytes, sample_rate, 4);
    append_number(bytes, sample_rate * frame_size, 4);
    append_number(bytes, frame_size, 2);
    append_number(bytes, 16, 2);
    bytes += "data";
    append_number(bytes, sound_size, 4);
}

void append_sample(std::string& bytes, float sample) {
    append_number(bytes, static_cast<std::uint16_t>(to_16_bits(sample)), 2);
}

}  // namespace

std::string to_wav(const Sound& sound) {
    const std::array planes{sound.samples(0), sound.samples(sound.channels() - 1)};
    const std::uint64_t sound_size = std::uint64_t{2} * sound.channels() * planes[0].size();
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(header_size + sound_size));
    append_header(bytes, sound.channels(), sound.sample_rate(), sound_size);
    for (std::size_t frame = 0; frame < planes[0].size(); ++frame) {
        for (int channel = 0; channel < sound.channels(); ++channel) append_sample(bytes, planes[channel][frame]);
    }
    return bytes;
}

std::int16_t to_16_bits(float sample) {
    return static_cast<std::int16_t>(std::clamp(math::round_to_int(sample * 32768), -32768, 32767));
}

WavWriter::WavWriter(std::filesystem::path path, int channels, int sample_rate)
    : draft_(std::move(path)), channels_(channels), sample_rate_(sample_rate) {
    // A pipe's header cannot be corrected later, so it claims the most, as other programs' do.
    append_header(scratch_, channels_, sample_rate_, draft_.can_overwrite() ? 0 : max_wav_bytes - header_size);
    draft_.append(scratch_);
}

void WavWriter::add(std::span<const float> samples) {
    if (header_size + sound_size_ + 2 * samples.size() > max_wav_bytes)
        fail("{}: cannot be written: a WAV file holds at most 4 GiB", to_utf8(draft_.path()));
    scratch_.clear();
    for (const float sample : samples) append_sample(scratch_, sample);
    draft_.append(scratch_);
    sound_size_ += scratch_.size();
    scratch_.clear();
    append_header(scratch_, channels_, sample_rate_, sound_size_);
    draft_.overwrite(0, scratch_);
}

}  // namespace parlor::detail::audio
