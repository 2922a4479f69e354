#include "support/limits.hpp"

#include "audio/codecs/wav_writer.hpp"
#include "parlor/audio.hpp"
#include "parlor/files.hpp"

namespace parlor::test {
namespace {

TEST(Limits, TheMixersOptions) {
    expect_range(1, 1024, "max_voices", [](int count) { const Audio audio({.max_voices = count}); });
    expect_range(32, 8192, "buffer_frames", [](int count) { const Audio audio({.buffer_frames = count}); });

    Audio audio;
    const Sound sound = synthesize({});
    expect_range(0.0f, 16.0f, "volume", [&](float volume) { audio.play(sound, {.volume = volume}); });
    expect_range(1 / 16.0f, 16.0f, "pitch", [&](float pitch) { audio.play(sound, {.pitch = pitch}); });
    for (const float pan : {-1.0f, 1.0f}) {
        EXPECT_EQ(audio.play(sound, {.pan = pan}).pan(), pan);
        EXPECT_EQ(audio.play(sound, {.pan = pan * 1.01f}).pan(), pan);
    }
}

TEST(Limits, ASoundsRate) {
    const TempDir dir;
    expect_range(1, 768000, "768000", [&](int rate) { Sound(std::vector<float>(8), 1, rate).save(dir / "a.wav"); });
    std::string file = content_of(dir / "a.wav");
    expect_limit(768000, "768000", [&](int rate) {
        for (int i = 0; i < 4; ++i) file[24 + i] = static_cast<char>(rate >> 8 * i);
        EXPECT_EQ(Sound::load(dir.write("b.wav", file)).sample_rate(), rate);
    });
}

TEST(Limits, ATonesFrequencyAndLength) {
    expect_range(1.0f, 20000.0f, "frequency", [](float hertz) { synthesize({.frequency = hertz}); });
    expect_limit(59.0f, "seconds", [](float seconds) {
        EXPECT_EQ(synthesize({.seconds = seconds, .envelope = {.release = 1}}).frames(), 60 * mix_rate);
    });
}

std::string voices_playing(int count, const std::string& steps) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        const std::string name = "v" + std::to_string(i);
        text.append("voice ").append(name).append(" square gate 1 release 0\n");
        text.append(name).append(": ").append(steps).append("\n");
    }
    return text;
}

TEST(Limits, ATunesSizeAndVoices) {
    expect_limit(mebibyte, "a.tune: the file is too large",
                 [](int size) { Sound::load(*memory_files({{"a.tune", padded("C4 #", size)}}), "a.tune"); });
    expect_limit(64, "at most 64 voices", [](int count) { compose("tempo 1000\n" + voices_playing(count, "C4")); });
}

TEST(SlowLimits, ATunesLengthAndNotes) {
    const std::string seconds = "tempo 60\nsteps 1\n";
    expect_limit(600, "the limit is 600", [&](int length) { compose(seconds + "C4" + times(length - 1, " .")); });
    expect_limit(60, "over 60 s",
                 [&](int length) { compose(seconds + voices_playing(1, "C4" + times(length - 1, " -"))); });
    expect_limit(60, "3600 s in all",
                 [&](int count) { compose(seconds + voices_playing(count, "C4" + times(59, " -"))); });
    expect_limit(100'000, "at most 100000 notes",
                 [](int count) { compose("tempo 1000\nsteps 16\n" + voices_playing(1, times(count, "C4 "))); });
}

TEST(SlowLimits, ASoundsSamples) {
    const TempDir dir;
    expect_limit(1 << 27, "at most 134217728 samples", [](int count) { const Sound sound{std::vector<float>(count)}; });
    expect_limit(1 << 27, "long.wav: a Sound holds at most", [&](int count) {
        detail::audio::WavWriter writer(dir / "long.wav", 1, mix_rate);
        writer.add(std::vector<float>(count));
        writer.finish();
        EXPECT_EQ(Music::open(dir / "long.wav").frames(), count);
        EXPECT_EQ(Sound::load(dir / "long.wav").frames(), count);
    });
}

TEST(SlowLimits, AWavFileThatIsWritten) {
    const TempDir dir;
    constexpr int header = 44;
    constexpr std::int64_t most = (0xffffffffLL - header) / 2;
    detail::audio::WavWriter writer(dir / "long.wav", 1, mix_rate);
    const std::vector<float> piece(mebibyte);
    for (std::int64_t left = most; left > 0; left -= mebibyte)
        writer.add(std::span(piece).first(std::min<std::int64_t>(left, mebibyte)));
    EXPECT_THAT(error_of([&] { writer.add(std::span(piece).first(1)); }),
                HasSubstr("long.wav: cannot be written: a WAV file holds at most 4 GiB"));
    writer.finish();
    EXPECT_EQ(Music::open(dir / "long.wav").frames(), most);
}

}  // namespace
}  // namespace parlor::test
