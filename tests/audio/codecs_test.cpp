// Each decoder, against libsndfile.
#include <fmt/format.h>

#include <cstring>

#include "audio/codecs/decoder.hpp"
#include "audio/listening.hpp"
#include "support/made_files.hpp"

namespace parlor::test {
namespace {

constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;

/// A tone that grows louder, at another pitch in each channel.
std::vector<float> tones(int frames, int channels) {
    std::vector<float> samples;
    for (int n = 0; n < frames; ++n) {
        for (int channel = 0; channel < channels; ++channel)
            samples.push_back(static_cast<float>(0.9 * n / frames * std::sin(0.05 * (channel + 1) * n)));
    }
    return samples;
}

Sound read_by_libsndfile(const std::filesystem::path& file) {
    SF_INFO info{};
    SNDFILE* in = sf_open(file.c_str(), SFM_READ, &info);
    if (in == nullptr) throw std::runtime_error(sf_strerror(nullptr));
    std::vector<float> samples(info.frames * info.channels);
    samples.resize(sf_read_float(in, samples.data(), std::ssize(samples)));
    sf_close(in);
    return Sound(samples, info.channels, info.samplerate);
}

float largest_difference(Samples ours, Samples known) {
    float most = ours.size() == known.size() ? 0 : INFINITY;
    for (std::size_t n = 0; n < std::min(ours.size(), known.size()); ++n)
        most = std::max(most, std::abs(ours[n] - known[n]));
    return most;
}

/// It also goes to some frames, back and forth, and must find the very samples of a reading from the top.
void expect_as_libsndfile(const std::filesystem::path& file, float tolerance) {
    const Sound known = read_by_libsndfile(file);
    const Sound ours = Sound::load(file);
    EXPECT_EQ(ours.sample_rate(), known.sample_rate());
    EXPECT_EQ(Music::open(file).frames(), known.frames());
    ASSERT_EQ(ours.channels(), known.channels());
    for (int side = 0; side < ours.channels(); ++side)
        EXPECT_LE(largest_difference(ours.samples(side), known.samples(side)), tolerance);

    detail::audio::Decoder decoder(open_file(file), "s");
    for (const std::int64_t frame : {ours.frames() * 2 / 3, ours.frames() / 7, ours.frames() - 50, std::int64_t{0}}) {
        decoder.seek_toward(frame);
        ASSERT_LE(decoder.position(), frame);
        if (decoder.format() == "wav" || decoder.format() == "flac") {
            EXPECT_EQ(decoder.position(), frame);
        }
        std::vector<float> left(frame - decoder.position() + 50);
        std::vector<float> right(left.size());
        ASSERT_EQ(decoder.read(left.data(), right.data(), left.size()), left.size());
        EXPECT_EQ(largest_difference(Samples(left).last(50), ours.samples().subspan(frame, 50)), 0) << frame;
    }
}

class Codecs : public ::testing::Test {
protected:
    std::filesystem::path written(int format, int channels = 1, int rate = 22050, int frames = 9001) const {
        return write_sound(dir / "s", format, tones(frames, channels), rate, channels);
    }

    std::string refusal(const std::string& bytes) const {
        return error_of([&] { Sound::load(dir.write("bad", bytes)); });
    }

    TempDir dir;
};

TEST_F(Codecs, ReadEachUncompressedWavExactly) {
    for (const int container :
         {int{SF_FORMAT_WAV}, int{SF_FORMAT_WAVEX}, int{SF_FORMAT_RF64}, SF_FORMAT_WAV | SF_ENDIAN_BIG}) {
        for (const int coding : {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                                 SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE, SF_FORMAT_ALAW, SF_FORMAT_ULAW}) {
            for (const int channels : {1, 2, 6}) {
                SCOPED_TRACE(fmt::format("{:x} with {} channels", container | coding, channels));
                expect_as_libsndfile(written(container | coding, channels, 22050, 3001), 0);
            }
        }
    }
}

TEST_F(Codecs, ReadAdpcmAndFlacExactly) {
    for (const int format : {SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, flac,
                             SF_FORMAT_FLAC | SF_FORMAT_PCM_S8, SF_FORMAT_FLAC | SF_FORMAT_PCM_24}) {
        for (const int channels : {1, 2}) {
            SCOPED_TRACE(fmt::format("{:x} with {} channels", format, channels));
            expect_as_libsndfile(written(format, channels), 0);
        }
    }
    expect_as_libsndfile(written(flac, 6), 0);
}

TEST_F(Codecs, ReadLossyFormatsToTheSameLength) {
    for (const int format : {vorbis, opus, mp3}) {
        for (const int channels : {1, 2}) {
            SCOPED_TRACE(fmt::format("{:x} with {} channels", format, channels));
            expect_as_libsndfile(written(format, channels, 48000, 30001), 1e-5f);
        }
    }
    expect_as_libsndfile(source_dir() / "tests/audio/data/sweep.ogg", 1e-5f);
}

TEST_F(Codecs, OpusKeepsTheRateOfItsOriginal) {
    for (const int rate : {8000, 12000, 16000, 24000}) {
        SCOPED_TRACE(rate);
        expect_as_libsndfile(written(opus, 2, rate), 0.05f);
    }
}

TEST_F(Codecs, Mp3MayBeInsideAWavFile) {
    const Sound plain = Sound::load(written(mp3));
    const std::string header("RIFF\0\0\0\0WAVEfmt \20\0\0\0\x55\0\1\0\x22\x56\0\0\0\0\0\0\1\0\0\0data\xff\xff\xff\xff",
                             44);
    const Sound wrapped = Sound::load(dir.write("wrapped", header + content_of(dir / "s")));
    EXPECT_EQ(largest_difference(wrapped.samples(), plain.samples()), 0);
}

/// As if it had been cut from a stream that had played for so many frames. Pages up to `after` stay as they are.
std::string starting_at(std::uint64_t frames, std::string ogg, std::uint64_t after = 0) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(ogg[at]); };
    for (std::size_t page = 0, end = 0; page < ogg.size(); page = end) {
        end = page + 27 + byte(page + 26);
        for (std::size_t segment = 0; segment < byte(page + 26); ++segment) end += byte(page + 27 + segment);
        std::uint64_t granule = 0;
        std::memcpy(&granule, &ogg[page + 6], 8);
        granule += granule > after ? frames : 0;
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

TEST_F(Codecs, VorbisIsWholeWhereverItsCountStarts) {
    const std::filesystem::path whole = written(vorbis, 1, 48000, 300'000);
    const std::filesystem::path cut = dir.write("cut", starting_at(441'000, content_of(whole)));
    expect_as_libsndfile(cut, 1e-5f);
    EXPECT_EQ(Sound::load(cut).frames(), 300'000);
}

TEST_F(Codecs, VorbisGoesStraightBackOnlyIfItsPagesStateTruePositions) {
    const std::string whole = content_of(written(vorbis, 2, 48000, 600'000));
    const Sound known = Sound::load(dir / "s");
    for (const bool is_true : {true, false}) {
        detail::audio::Decoder decoder(open_file(dir.write("s", starting_at(is_true ? 0 : 100, whole, 300'000))), "s");
        std::vector<float> left(500'000);
        std::vector<float> right(left.size());
        decoder.read(left.data(), right.data(), left.size());
        decoder.seek_toward(400'001);
        ASSERT_EQ(decoder.position(), is_true ? 400'001 : 0);
        decoder.read(left.data(), right.data(), 5000);
        EXPECT_EQ(largest_difference(Samples(left).first(5000), known.samples().subspan(is_true ? 400'001 : 0, 5000)),
                  0);
    }
}

TEST_F(Codecs, AWavWhoseWriterWasStoppedIsReadToItsEnd) {
    std::string bytes = content_of(written(wav));
    bytes.replace(4, 4, "\10\0\0\0", 4).replace(40, 4, 4, '\0');
    EXPECT_EQ(Sound::load(dir.write("unfinished", bytes)).frames(), 9001);
}

TEST_F(Codecs, AWavWithNoLengthIsReadToItsEndWhateverItsSizesSay) {
    for (const std::int64_t whole : {0LL, 36LL, 0xffffffffLL}) {
        for (const std::int64_t data : {0LL, 0x7fffffffLL, 0xffffffffLL}) {
            for (const char sample : {'\0', 'a', '\x80'}) {
                std::string bytes = made::wav("data" + made::words(4, {data})) + std::string(100, sample);
                EXPECT_EQ(Music::open(dir.write("s", bytes.replace(4, 4, made::words(4, {whole})))).frames(), 100);
            }
        }
    }
    EXPECT_THAT(refusal(made::wav(made::chunk("data", "") + made::chunk("LIST", "INFO"))),
                HasSubstr("bad: it holds no samples"));
}

TEST_F(Codecs, AnMp3WhoseLastFrameIsCutKeepsItsWholeFrames) {
    const std::string bare = content_of(source_dir() / "tests/audio/data/no-length.mp3");
    for (const std::string& bytes :
         {bare, content_of(written(mp3, 1, 44100, 3400)), content_of(written(mp3, 2, 44100))}) {
        const Sound whole = Sound::load(dir.write("whole", bytes));
        for (const std::size_t lost : {1, 20}) {
            const std::filesystem::path file = dir.write("cut", bytes.substr(0, bytes.size() - lost));
            Sound cut;
            EXPECT_EQ(errors_of([&] { cut = Sound::load(file); }), "");
            EXPECT_GE(cut.frames(), whole.frames() - 1152);
            EXPECT_EQ(largest_difference(cut.samples(), whole.samples().first(cut.frames())), 0);
        }
    }
}

TEST_F(Codecs, FlacMayBeInsideAnOggFile) {
    const Sound known = read_by_libsndfile(source_dir() / "tests/audio/data/loop.flac");
    const std::filesystem::path file = source_dir() / "tests/audio/data/loop-flac.oga";
    EXPECT_EQ(largest_difference(Sound::load(file).samples(), known.samples()), 0);
    const auto play = [](const Playable& music) {
        Audio audio;
        audio.play_music(music);
        return listen(audio, 1);
    };
    EXPECT_TRUE(play(Music::open(file)) == play(Sound::load(source_dir() / "tests/audio/data/loop.flac")));

    const std::string bytes = content_of(file);
    EXPECT_THAT(refusal(bytes.substr(0, bytes.size() - 9)), HasSubstr("bad: it is damaged or cut short"));
    EXPECT_THAT(refusal(std::string(bytes).replace(bytes.size() - 200, 9, "scratched")), HasSubstr("bad: it"));
    EXPECT_THAT(refusal(bytes + content_of(written(vorbis))), HasSubstr("several Ogg files"));
}

TEST_F(Codecs, NameWhatTheyCannotRead) {
    EXPECT_THAT(refusal(content_of(written(SF_FORMAT_WAV | SF_FORMAT_GSM610))),
                HasSubstr("bad: its samples are in WAV encoding 0x31"));
    EXPECT_THAT(refusal(content_of(written(wav)).replace(22, 2, 2, '\0')), HasSubstr("bad: its header is damaged"));
    const std::string first = content_of(written(opus, 1, 48000, 200'000));
    EXPECT_THAT(refusal(first.substr(0, first.size() * 2 / 3)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(first + content_of(written(opus, 2, 48000))), HasSubstr("several Ogg files"));
}

TEST_F(Codecs, JoinedMp3FilesAreWarnedOfOnce) {
    const std::string one = content_of(written(mp3, 1, 22050, 50'000));
    const std::string log = errors_of([&] { EXPECT_EQ(Sound::load(dir.write("two", one + one)).frames(), 50'000); });
    EXPECT_THAT(log, HasSubstr("two: its header ends it early"));
    const std::string bare = content_of(source_dir() / "tests/audio/data/no-length.mp3");
    const std::string mixed = bare + content_of(written(mp3, 2, 32000, 90'000));
    EXPECT_THAT(errors_of([&] { Sound::load(dir.write("mixed", mixed)); }), HasSubstr("joined"));
    EXPECT_EQ(std::ranges::count(log, '\n'), 1);
}

}  // namespace
}  // namespace parlor::test
