// The web build's codecs, against libsndfile.
#include <fmt/core.h>

#include <cstring>

#include "audio/decoder.hpp"
#include "audio/listening.hpp"
#include "files/file_reader.hpp"

namespace parlor::test {
namespace {

using ::testing::FloatNear;
using ::testing::Pointwise;

detail::audio::Decoder plain_decoder(const std::string& bytes) {
    return {open_bytes({bytes.begin(), bytes.end()}), "s", detail::audio::open_plain_codec};
}

std::vector<float> rest_of(detail::audio::Decoder& decoder) {
    std::vector<float> all;
    std::array<float, 1000> left{};
    std::array<float, 1000> right{};
    while (const std::size_t count = decoder.read(left.data(), right.data(), left.size())) {
        for (std::size_t i = 0; i < count; ++i) all.insert(all.end(), {left[i], right[i]});
    }
    return all;
}

void expect_as_libsndfile(const std::filesystem::path& file, float tolerance, bool seeks = true) {
    detail::audio::Decoder known(open_file(file), "s");
    detail::audio::Decoder plain = plain_decoder(content_of(file));
    EXPECT_EQ(plain.format(), known.format());
    EXPECT_EQ(plain.sample_rate(), known.sample_rate());
    EXPECT_EQ(plain.frames(), known.frames());
    const std::vector<float> all = rest_of(known);
    EXPECT_THAT(rest_of(plain), Pointwise(FloatNear(tolerance), all));
    const std::int64_t middle = plain.position() / 2;
    plain.seek_toward(middle);
    ASSERT_EQ(plain.position(), seeks ? middle : 0);
    const std::vector<float> tail(all.begin() + 2 * plain.position(), all.end());
    EXPECT_THAT(rest_of(plain), Pointwise(FloatNear(tolerance), tail));
}

TEST(PlainCodecs, ReadEachUsualWavExactly) {
    const TempDir dir;
    for (const int container : {SF_FORMAT_WAV, SF_FORMAT_WAVEX}) {
        for (const int coding : {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                                 SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE}) {
            for (const int channels : {1, 2, 6}) {
                SCOPED_TRACE(fmt::format("{:x} with {} channels", container | coding, channels));
                expect_as_libsndfile(write_sound(dir / "s", container | coding, sine(440, 1206), 22050, channels), 0);
            }
        }
    }
}

TEST(PlainCodecs, ReadVorbisToTheSameLength) {
    for (const char* name : {"sweep.ogg", "with-cover.ogg"}) {
        SCOPED_TRACE(name);
        expect_as_libsndfile(source_dir() / "tests/audio/data" / name, 1e-4f);
    }
}

/// As if it had been cut from a stream that had played for so many frames.
std::string starting_at(std::uint64_t frames, std::string ogg) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(ogg[at]); };
    for (std::size_t page = 0, end = 0; page < ogg.size(); page = end) {
        end = page + 27 + byte(page + 26);
        for (std::size_t segment = 0; segment < byte(page + 26); ++segment) end += byte(page + 27 + segment);
        std::uint64_t granule = 0;
        std::memcpy(&granule, &ogg[page + 6], 8);
        granule += granule != 0 ? frames : 0;
        std::memcpy(&ogg[page + 6], &granule, 8);
        ogg.replace(page + 22, 4, 4, '\0');
        std::uint32_t crc = 0;
        for (std::size_t at = page; at < end; ++at) {
            crc ^= std::uint32_t{byte(at)} << 24;
            for (int bit = 0; bit < 8; ++bit) crc = crc << 1 ^ (crc >> 31 != 0 ? 0x04c11db7 : 0);
        }
        std::memcpy(&ogg[page + 22], &crc, 4);
    }
    return ogg;
}

TEST(PlainCodecs, ReadLongVorbisWhereverItsCountStarts) {
    const TempDir dir;
    const std::filesystem::path whole = write_sound(dir / "whole", vorbis, sine(440, 300'000), 48000);
    expect_as_libsndfile(whole, 1e-4f);
    expect_as_libsndfile(dir.write("cut", starting_at(441'000, content_of(whole))), 1e-4f, false);
}

TEST(PlainCodecs, NameWhatTheyCannotRead) {
    const TempDir dir;
    const auto refusal = [&](int format, std::size_t kept_bytes = std::string::npos) {
        const std::string bytes = content_of(write_sound(dir / "s", format, sine(440, 48000), 48000));
        return error_of([&] {
            detail::audio::Decoder decoder = plain_decoder(bytes.substr(0, kept_bytes));
            rest_of(decoder);
        });
    };
    EXPECT_THAT(refusal(flac), HasSubstr("s: the web build cannot decode FLAC"));
    EXPECT_THAT(refusal(mp3), HasSubstr("cannot decode MP3"));
    EXPECT_THAT(refusal(SF_FORMAT_OGG | SF_FORMAT_OPUS), HasSubstr("cannot decode Opus"));
    EXPECT_THAT(refusal(SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM), HasSubstr("cannot decode this kind of WAV"));
    EXPECT_THAT(error_of([] { plain_decoder(content_of(source_dir() / "tests/audio/data/surround.ogg")); }),
                HasSubstr("more than two channels"));
    EXPECT_THAT(refusal(wav, 5000), HasSubstr("cut short"));
    EXPECT_THAT(refusal(wav, 24), HasSubstr("damaged"));
    EXPECT_THAT(refusal(vorbis, 1000), HasSubstr("damaged"));
}

}  // namespace
}  // namespace parlor::test
