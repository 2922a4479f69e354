#include "audio/codecs/wav_writer.hpp"

#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "parlor/core/math.hpp"
#include "parlor/files/file.hpp"

namespace parlor::detail::audio {
namespace {

constexpr std::uint64_t header_size = 44;
constexpr std::uint64_t max_wav_bytes = 0xffffffff;

/// Appends each field with its low byte first, in as many bytes as its type has.
template <typename... Fields>
void append_fields(std::string& bytes, Fields... fields) {
    for (const auto& [value, size] : {std::pair<std::uint64_t, std::size_t>(fields, sizeof fields)...}) {
        for (std::size_t at = 0; at < size; ++at) bytes += static_cast<char>(value >> (8 * at));
    }
}

void append_header(std::string& bytes, int channels, int sample_rate, std::uint64_t sound_size) {
    constexpr std::uint32_t layout_size = 16;
    constexpr std::uint16_t pcm = 1;
    constexpr std::uint16_t bits = 16;
    const auto frame_size = static_cast<std::uint16_t>(2 * channels);
    append_fields(bytes += "RIFF", static_cast<std::uint32_t>(header_size - 8 + sound_size));
    append_fields(bytes += "WAVEfmt ", layout_size, pcm, static_cast<std::uint16_t>(channels), sample_rate,
                  sample_rate * frame_size, frame_size, bits);
    append_fields(bytes += "data", static_cast<std::uint32_t>(sound_size));
}

}  // namespace

std::string to_wav(const Sound& sound) {
    const std::array planes{sound.samples(0), sound.samples(sound.channels() - 1)};
    const std::uint64_t sound_size = std::uint64_t{2} * sound.channels() * planes[0].size();
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(header_size + sound_size));
    append_header(bytes, sound.channels(), sound.sample_rate(), sound_size);
    for (std::size_t frame = 0; frame < planes[0].size(); ++frame) {
        for (int channel = 0; channel < sound.channels(); ++channel)
            append_fields(bytes, to_16_bits(planes[channel][frame]));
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
    for (const float sample : samples) append_fields(scratch_, to_16_bits(sample));
    draft_.append(scratch_);
    sound_size_ += scratch_.size();
    scratch_.clear();
    append_header(scratch_, channels_, sample_rate_, sound_size_);
    draft_.overwrite(0, scratch_);
}

}  // namespace parlor::detail::audio
