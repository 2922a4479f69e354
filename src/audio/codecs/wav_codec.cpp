#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "audio/codecs/codec.hpp"
#include "core/fail.hpp"

namespace parlor::detail::audio {
namespace {

enum class WavCoding : std::uint16_t { pcm = 1, ms_adpcm, floats, a_law = 6, mu_law, ima_adpcm = 0x11, mp3 = 0x55 };

/// The size of a step of IMA ADPCM, by its index.
constexpr std::array<int, 89> ima_steps{
    7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
    31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
    130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
    544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
    2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
    9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

/// Reads RIFF, RIFX and RF64 files. A block is one frame, or in ADPCM a run of frames that can be decoded alone.
class WavCodec final : public Codec {
public:
    /// Narrows the input to the samples.
    explicit WavCodec(CodecInput& input) : input_(input), is_big_endian_(input.read_at(0, 4) == "RIFX") {
        std::optional<std::uint64_t> long_size;
        std::string layout;
        std::int64_t next_chunk = 12;
        while (const std::optional<Chunk> chunk = chunk_at(next_chunk)) {
            if (chunk->id == "ds64") long_size = number(input.read_at(chunk->body + 8, 8));
            if (chunk->id == "fmt " && chunk->size >= 16) layout = input.read_at(chunk->body, 26);
            if (chunk->id == "smpl") read_loop(*chunk);
            if (chunk->id == "data" && layout.size() >= 16) {
                read_data({chunk->id, chunk->body, long_size.value_or(chunk->size)});
                read_layout(layout);
                return;
            }
            next_chunk = chunk->end();
        }
        input.refuse("it is damaged: no sound was found in it");
    }

    bool holds_mp3() const { return coding_ == WavCoding::mp3; }

    bool decode() override {
        const std::size_t wanted = is_adpcm() ? block_size_ : (1 + 16384 / block_size_) * block_size_;
        std::string bytes = input_.read_at(position_ / block_frames_ * static_cast<std::int64_t>(block_size_), wanted);
        if (bytes.empty()) return false;
        if (is_adpcm()) bytes.resize(block_size_);
        samples.resize(bytes.size() / block_size_ * static_cast<std::size_t>(block_frames_) * channels);
        for (int channel = 0; is_adpcm() && channel < channels; ++channel)
            coding_ == WavCoding::ima_adpcm ? decode_ima(bytes, channel) : decode_ms(bytes, channel);
        if (coding_ == WavCoding::pcm && sample_size_ == 2 && !is_big_endian_) {
            convert_usual(bytes);
        } else if (!is_adpcm()) {
            for (std::size_t at = 0; at < samples.size(); ++at)
                samples[at] = sample_of(number({&bytes[at * sample_size_], sample_size_}));
        }
        samples.erase(samples.begin(), samples.begin() + static_cast<int>(position_ % block_frames_ * channels));
        position_ += std::ssize(samples) / channels;
        return !samples.empty();
    }

    bool seek(std::int64_t frame) override {
        position_ = frame;
        return true;
    }

private:
    struct Chunk {
        /// Where the next chunk starts, after any byte of padding.
        std::int64_t end() const { return body + static_cast<std::int64_t>(size + size % 2); }

        std::string id;
        std::int64_t body;
        std::uint64_t size;
    };

    static constexpr int most_trailing_chunks = 1000;
    /// What programs that write to a pipe put for a size that they do not know yet is at least this.
    static constexpr std::uint32_t unknown_size = 0x7fff0000;

    bool is_adpcm() const { return coding_ == WavCoding::ima_adpcm || coding_ == WavCoding::ms_adpcm; }

    std::uint64_t number(std::string_view bytes) const {
        std::uint64_t value = 0;
        for (std::size_t at = 0; at < bytes.size(); ++at)
            value = value << 8 | static_cast<std::uint8_t>(bytes[is_big_endian_ ? at : bytes.size() - 1 - at]);
        return value;
    }

    int short_at(std::string_view bytes, int at) const {
        return static_cast<std::int16_t>(number(bytes.substr(at, 2)));
    }

    std::optional<Chunk> chunk_at(std::int64_t offset) {
        if (offset + 8 > input_.size) return std::nullopt;
        const std::string header = input_.read_at(offset, 8);
        if (header.size() < 8) return std::nullopt;
        return Chunk{header.substr(0, 4), offset + 8, number(header.substr(4))};
    }

    /// As `chunk_at`, where there may be samples instead: the chunk must have a printable name, and fit in the file.
    std::optional<Chunk> whole_chunk_at(std::int64_t offset) {
        const std::optional<Chunk> chunk = chunk_at(offset);
        const bool is_whole = chunk && std::cmp_less_equal(chunk->size, input_.size - chunk->body) &&
                              std::ranges::all_of(chunk->id, [](char c) { return c >= ' ' && c <= '~'; });
        return is_whole ? chunk : std::nullopt;
    }

    /// Takes the first of a sampler's loops, whose end is the last frame that is played.
    void read_loop(const Chunk& sampler) {
        constexpr std::size_t size_with_one_loop = 60;
        const std::string body = input_.read_at(sampler.body, size_with_one_loop);
        if (std::min<std::uint64_t>(sampler.size, body.size()) < size_with_one_loop) return;
        const auto field = [&](std::size_t at) { return static_cast<std::int64_t>(number(body.substr(at, 4))); };
        // Some editors write a loop from 0 to 0 for none.
        if (field(28) > 0) loop = {field(44), field(48) > 0 ? field(48) + 1 : 0};
    }

    /// Reads the chunks after the samples, and then narrows the input to the samples.
    void read_data(Chunk data) {
        // A program that was stopped while it wrote has left the size of an empty file.
        if (data.size == 0 && !whole_chunk_at(data.body)) data.size = UINT64_MAX;
        if (std::cmp_greater(data.size, input_.size) && data.size < unknown_size) {
            fail("{}: it is cut short: it has {} bytes, but declares {} of sound", input_.name, input_.size, data.size);
        }
        data.size = std::min<std::uint64_t>(data.size, input_.size - data.body);
        std::optional<Chunk> chunk = data;
        for (int count = 0; chunk && count < most_trailing_chunks; ++count) {
            if (chunk->id == "smpl") read_loop(*chunk);
            // Some programs leave out the padding after an odd size.
            const std::optional<Chunk> unpadded =
                chunk->size % 2 != 0 ? whole_chunk_at(chunk->end() - 1) : std::nullopt;
            chunk = unpadded ? unpadded : whole_chunk_at(chunk->end());
        }
        input_.start += data.body;
        input_.size = static_cast<std::int64_t>(data.size);
        input_.offset = 0;
    }

    void read_layout(std::string_view layout) {
        const bool is_extensible = number(layout.substr(0, 2)) == 0xfffe && layout.size() == 26;
        coding_ = static_cast<WavCoding>(number(layout.substr(is_extensible ? 24 : 0, 2)));
        if (holds_mp3()) return;
        channels = short_at(layout, 2);
        sample_rate = static_cast<int>(number(layout.substr(4, 4)));
        const auto alignment = static_cast<int>(number(layout.substr(12, 2)));
        const auto bits = static_cast<int>(number(layout.substr(14, 2)));
        if (channels < 1 || channels > 1024 || (is_adpcm() && alignment < 8 * channels))
            input_.refuse("its header is damaged");
        const bool is_g711 = coding_ == WavCoding::a_law || coding_ == WavCoding::mu_law;
        // Programs disagree on where 24 bits lie in 4 bytes.
        const bool is_pcm =
            coding_ == WavCoding::pcm && bits > 0 && bits <= 32 && (bits != 24 || alignment != 4 * channels);
        if (!is_pcm && !is_g711 && !(is_adpcm() && bits == 4) &&
            !(coding_ == WavCoding::floats && (bits == 32 || bits == 64)))
            fail("{}: its samples are in WAV encoding {:#x} with {} bits, which cannot be read; save it as 16-bit PCM",
                 input_.name, static_cast<int>(coding_), bits);
        sample_size_ = is_g711 ? 1 : (bits + 7) / 8;
        block_size_ = is_adpcm() ? alignment : sample_size_ * channels;
        if (coding_ == WavCoding::ima_adpcm) block_frames_ = alignment / (4 * channels) * 8 - 7;
        if (coding_ == WavCoding::ms_adpcm) block_frames_ = 2 * alignment / channels - 12;
        // The last block of IMA ADPCM may be short, and counts as a whole one.
        const std::uint64_t padding = coding_ == WavCoding::ima_adpcm ? block_size_ - 1 : 0;
        frames = (input_.size + padding) / block_size_ * block_frames_;
        format = "wav";
        is_lossy = false;
    }

    /// Converts 16-bit samples, which most files have, in a loop that compilers turn into vectors.
    void convert_usual(std::string_view bytes) {
        const char* from = bytes.data();
        for (float& sample : samples) {
            std::int16_t level = 0;
            std::memcpy(&level, std::exchange(from, from + sizeof level), sizeof level);
            sample = static_cast<float>(level) / 32768;
        }
    }

    float sample_of(std::uint64_t bits) const {
        if (coding_ == WavCoding::pcm) {
            // Only 8-bit samples have no sign.
            const auto wide =
                static_cast<std::int32_t>((sample_size_ == 1 ? bits ^ 0x80 : bits) << (32 - 8 * sample_size_));
            return static_cast<float>(wide) * 0x1p-31f;
        }
        if (sample_size_ == 4) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        if (sample_size_ == 8) return static_cast<float>(std::clamp(std::bit_cast<double>(bits), -1e30, 1e30));
        // G.711 has a sign, three bits of exponent and four of mantissa, of which some or all are inverted.
        const auto code = static_cast<int>(bits ^ (coding_ == WavCoding::a_law ? 0xd5 : 0xff));
        const int exponent = code >> 4 & 7;
        const int step = 2 * (code & 15) + 1;
        const int level = (step + 32) << (exponent + 2);
        const int size = coding_ == WavCoding::mu_law ? level - 132 : (exponent > 0 ? level : 8 * step);
        return static_cast<float>(code < 0x80 ? size : -size) / 32768;
    }

    /// The channels take turns in groups of 4 bytes. The first group holds a sample and the index of a step.
    void decode_ima(std::string_view block, int channel) {
        int value = short_at(block, 4 * channel);
        int index = std::min(block[4 * channel + 2] & 0xff, 88);
        samples[channel] = static_cast<float>(value) / 32768;
        for (int at = 0; at + 1 < block_frames_; ++at) {
            const int code = block[4 * ((at / 8 + 1) * channels + channel) + at % 8 / 2] >> (at % 2 * 4) & 15;
            int change = ima_steps[index] >> 3;
            for (int bit = 0; bit < 3; ++bit) change += (code >> bit & 1) * (ima_steps[index] >> (2 - bit));
            value = std::clamp(value + (code < 8 ? change : -change), -32768, 32767);
            index = std::clamp(index + ((code & 4) != 0 ? 2 * (code & 3) + 2 : -1), 0, 88);
            samples[(at + 1) * channels + channel] = static_cast<float>(value) / 32768;
        }
    }

    /// The block holds each channel's predictor, then steps, second samples, first samples, and 4 bits a sample.
    void decode_ms(std::string_view block, int channel) {
        constexpr std::array last_weights{256, 512, 0, 192, 240, 460, 392};
        constexpr std::array earlier_weights{0, -256, 0, 64, 0, -208, -232};
        constexpr std::array step_factors{230, 230, 230, 230, 307, 409, 512, 614, 768};
        const auto predictor = static_cast<std::uint8_t>(block[channel]);
        if (predictor >= last_weights.size()) input_.refuse("it is damaged: a block has an unknown predictor");
        int step = short_at(block, channels + 2 * channel);
        int last = short_at(block, 3 * channels + 2 * channel);
        int earlier = short_at(block, 5 * channels + 2 * channel);
        samples[channel] = static_cast<float>(earlier) / 32768;
        samples[channels + channel] = static_cast<float>(last) / 32768;
        for (int at = channel; at < (block_frames_ - 2) * channels; at += channels) {
            const int code = ((block[7 * channels + at / 2] >> (4 - at % 2 * 4) & 15) ^ 8) - 8;
            const int guess = (last * last_weights[predictor] + earlier * earlier_weights[predictor]) >> 8;
            earlier = std::exchange(last, std::clamp(guess + code * step, -32768, 32767));
            step = std::clamp(step * step_factors[std::abs(code)] >> 8, 16, 1 << 20);
            samples[2 * channels + at] = static_cast<float>(last) / 32768;
        }
    }

    CodecInput& input_;
    bool is_big_endian_;
    WavCoding coding_{};
    std::size_t sample_size_ = 0;
    std::size_t block_size_ = 0;
    int block_frames_ = 1;
    std::int64_t position_ = 0;
};

}  // namespace

std::unique_ptr<Codec> open_wav(CodecInput& input) {
    auto wav = std::make_unique<WavCodec>(input);
    if (!wav->holds_mp3()) return wav;
    std::unique_ptr<Codec> mp3 = open_mp3(input);
    mp3->loop = wav->loop;
    return mp3;
}

}  // namespace parlor::detail::audio
