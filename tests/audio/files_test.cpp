#include <malloc.h>

#include <ranges>

#include "audio/listening.hpp"
#include "parlor/files.hpp"

namespace parlor::test {
namespace {

const std::vector<std::pair<std::string, int>> formats{
    {"a.wav", wav}, {"a.flac", flac}, {"a.ogg", vorbis}, {"a.mp3", mp3}};

std::vector<float> sweep(int frames) {
    std::vector<float> samples(frames);
    for (int n = 0; n < frames; ++n) samples[n] = static_cast<float>(0.5 * std::sin(0.02 * n + 1e-6 * n * n));
    return samples;
}

class SoundFiles : public ::testing::Test {
protected:
    TempDir dir;
};

TEST_F(SoundFiles, A440HertzToneAt22050IsThatInEveryFormat) {
    for (const auto& [name, format] : formats) {
        SCOPED_TRACE(name);
        // Its content counts, not its name.
        const Sound sound = Sound::load(write_sound(dir / "tone.wav", format, sine(440, 44100, 22050), 22050));
        EXPECT_EQ(sound.sample_rate(), 22050);
        EXPECT_EQ(sound.frames(), 44100);
        Audio audio;
        audio.play(sound, {.pan = -1});
        audio.render(0.5f);
        const std::vector<float> heard = listen(audio, 1);
        EXPECT_NEAR(frequency_of(heard), 440, 0.02);
        EXPECT_NEAR(partial_of(heard, 440).level, 0.5, 0.03);
        if (format == wav || format == flac) {
            EXPECT_LT(partial_of(heard, 440).rest_db, -60);
        }
    }
}

TEST_F(SoundFiles, EveryKindOfWavReadsAlike) {
    for (const int kind :
         {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32, SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE, SF_FORMAT_ULAW}) {
        for (const int container : {SF_FORMAT_WAV, SF_FORMAT_WAVEX, SF_FORMAT_RF64}) {
            const Sound sound = Sound::load(write_sound(dir / "a.wav", container | kind, sine(480, 4800), mix_rate));
            EXPECT_NEAR(partial_of(sound.samples(), 480).level, 0.5, 0.01) << kind;
        }
    }
    // A program that writes to a pipe cannot go back to fill in the sizes.
    std::string piped = content_of(write_sound(dir / "a.wav", wav, sine(480, 4800), mix_rate));
    piped.replace(4, 4, 4, '\xff').replace(40, 4, 4, '\xff');
    EXPECT_EQ(Sound::load(dir.write("piped.wav", piped)).frames(), 4800);
}

TEST_F(SoundFiles, SurroundIsMixedDownByItsFormatsOrder) {
    // Both files have 500 Hz in front on the right, and 900 Hz in the centre.
    std::vector<float> samples(6 * 9600);
    for (const auto& [channel, hertz] : {std::pair{1, 500}, {2, 900}}) {
        const std::vector<float> tone = sine(hertz, 9600);
        for (int n = 0; n < 9600; ++n) samples[6 * n + channel] = tone[n];
    }
    for (const auto& file :
         {write_sound(dir / "six", wav, samples, mix_rate, 6), source_dir() / "tests/audio/data/surround.ogg"}) {
        const Sound sound = Sound::load(file);
        const auto level = [&](int side, int hertz) { return partial_of(sound.samples(side), hertz).level; };
        EXPECT_NEAR(level(0, 500), 0, 0.01);
        EXPECT_NEAR(level(1, 500), 0.207, 0.01);
        EXPECT_NEAR(level(0, 900), 0.146, 0.01);
        EXPECT_NEAR(level(1, 900), 0.146, 0.01);
    }
    EXPECT_FLOAT_EQ(Sound(std::vector<float>(20, 0.5f), 20).samples(1)[0], 0.5f);
}

TEST_F(SoundFiles, AnMp3ThatDoesNotStateItsLengthIsReadToItsEnd) {
    const std::filesystem::path file = source_dir() / "tests/audio/data/no-length.mp3";
    EXPECT_NEAR(Sound::load(file).seconds(), 2.05, 0.05);
    EXPECT_EQ(Music::open(file).frames(), Sound::load(file).frames());
}

TEST_F(SoundFiles, TagsPaddingAndCoversAreSteppedOver) {
    const std::string tag = std::string("ID3\3\0\0\0\0\1\2", 10) + std::string(130, 'x');
    for (const auto& [name, format] : formats) {
        const std::string plain = content_of(write_sound(dir / name, format, sweep(9000), 22050));
        const std::string tail = format == vorbis || format == mp3 ? "TAG" + std::string(125, ' ') : "";
        EXPECT_EQ(Sound::load(dir.write("tagged", tag + std::string(700, '\0') + plain + tail)).frames(), 9000) << name;
    }
    const Sound covered = Sound::load(source_dir() / "tests/audio/data/with-cover.ogg");
    EXPECT_EQ(covered.frames(), 4000);
    const std::string joined = content_of(dir / "a.ogg") + content_of(source_dir() / "tests/audio/data/sweep.ogg");
    EXPECT_THAT(error_of([&] { Sound::load(dir.write("joined", joined)); }), HasSubstr("several Ogg files"));
}

TEST_F(SoundFiles, BadOnesNameTheFileAndTheCause) {
    const auto refusal = [&](const std::string& content) {
        return error_of([&] { Sound::load(*memory_files({{"a.ogg", content}}), "a.ogg"); });
    };
    EXPECT_EQ(refusal(""), "a.ogg: the file is empty");
    EXPECT_EQ(refusal("<html>Not found</html>"), "a.ogg: it is not a WAV, Ogg, FLAC, MP3 or tracker file");
    EXPECT_EQ(refusal(content_of(write_sound(dir / "a", wav, {}, 8000))), "a.ogg: it holds no samples");
    EXPECT_THAT(
        refusal(content_of(write_sound(dir / "a", SF_FORMAT_WAV | SF_FORMAT_FLOAT, std::vector<float>{0, NAN}, 8000))),
        HasSubstr("not a finite number"));
    for (const auto& [name, format] : formats) {
        const std::string whole = content_of(write_sound(dir / name, format, sweep(400000), 44100));
        EXPECT_THAT(refusal(whole.substr(0, whole.size() * 2 / 3)), HasSubstr("cut short")) << name;
        EXPECT_THAT(refusal(whole.substr(0, 30)), HasSubstr("a.ogg: it is damaged")) << name;
        if (format != flac && format != vorbis) continue;
        EXPECT_THAT(refusal(std::string(whole).replace(whole.size() / 2, 9, "scratched")), HasSubstr("damaged"))
            << name;
    }
    EXPECT_THAT(error_of([&] { Music::open(dir / "none.ogg"); }), HasSubstr("none.ogg: cannot be read"));
    EXPECT_THAT(error_of([&] { Music::open(dir.path()); }), HasSubstr("cannot be read"));
    EXPECT_THAT(error_of([&] { Sound(std::vector<float>(3), 2); }), HasSubstr("not whole frames"));
}

TEST_F(SoundFiles, SavedSoundsComeBack) {
    const Sound sound(std::vector<float>{0.5f, -0.25f, 2, -2, 1 / 32768.0f, 0}, 2, 8000);
    sound.save(dir / "a.wav");
    EXPECT_EQ(content_of(dir / "a.wav").substr(40), std::string("\x0c\0\0\0\0\x40\0\xe0\xff\x7f\0\x80\1\0\0\0", 16));
    EXPECT_EQ(Sound::load(dir / "a.wav").sample_rate(), 8000);
    EXPECT_THAT(error_of([&] { sound.save("/dev/full"); }), HasSubstr("/dev/full: cannot be written"));
}

TEST_F(SoundFiles, StreamedMusicIsTheVerySamplesOfTheWholeSoundThroughItsLoops) {
    for (const auto& [name, format] : formats) write_sound(dir / name, format, sweep(66150), 22050);
    // From another encoder, in whose pages the library's own seeks go astray.
    std::filesystem::copy(source_dir() / "tests/audio/data/sweep.ogg", dir.path());
    const SharedFiles folder = open_folder(dir.path());
    for (const SharedFiles& files : {folder, overlay({open_pack(make_pack(*folder), "a.pak")})}) {
        for (const std::string& name : folder->list()) {
            const auto play = [&](const Playable& music) {
                Audio audio;
                const Voice voice = audio.play_music(music, {.loop_start = 30001, .loop_end = 41234, .start = 0.7f});
                voice.set_pitch(2.5f);
                std::vector<float> heard = listen(audio, 1.5f);
                voice.set_loop(false);
                // One stream hands over to the next here, which rounds differently.
                audio.render(0.01f);
                for (const float sample : listen(audio, 1)) heard.push_back(sample);
                EXPECT_FALSE(voice.is_playing());
                return heard;
            };
            EXPECT_TRUE(play(Music::open(files, name)) == play(Sound::load(*files, name))) << name;
        }
    }
}

TEST_F(SoundFiles, ALongLoopIsTurnedOffInTheStreamThatIsPlaying) {
    write_sound(dir / "a.flac", flac, sweep(96000), mix_rate);
    const auto play = [](const Playable& music) {
        Audio audio;
        const Voice voice = audio.play_music(music, {.loop_end = 50000});
        audio.render(1.2f);
        voice.set_loop(false);
        return listen(audio, 2);
    };
    EXPECT_TRUE(play(Music::open(dir / "a.flac")) == play(Sound::load(dir / "a.flac")));
}

TEST_F(SoundFiles, MusicTakesLittleMemoryHoweverLongItIs) {
    write_sound(dir / "long.wav", wav, std::vector<float>(100 * mix_rate, 0.25f), mix_rate);
    for (const SharedFiles& files :
         {open_folder(dir.path()), open_pack(make_pack(*open_folder(dir.path())), "a.pak")}) {
        const auto in_use = [] { return static_cast<std::int64_t>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        Audio audio;
        audio.play(steady(), {.pitch = 16}).stop();
        audio.render(0.01f);
        const std::int64_t before = in_use();
        audio.play_music(Music::open(files, "long.wav"), {.start = 90}).set_pitch(16);
        for (int piece = 0; piece < 10; ++piece) {
            EXPECT_NEAR(listen(audio, 0.1f).back(), 0.25 * std::sqrt(0.5), 1e-4);
            EXPECT_LT(in_use() - before, 1 << 20) << "the file has 9 MB";
        }
    }
}

TEST_F(SoundFiles, MusicThatTurnsOutDamagedIsLoggedAndKeepsItsTime) {
    const std::string whole = content_of(write_sound(dir / "a.flac", flac, sweep(96000), mix_rate));
    Audio audio;
    const Voice voice =
        audio.play_music(Music::open(dir.write("a.flac", whole.substr(0, whole.size() / 2))), {.loop = false});
    std::vector<float> heard;
    EXPECT_THAT(errors_of([&] { heard = listen(audio, 1.9f); }), HasSubstr("a.flac: it is damaged or cut short"));
    EXPECT_GT(peak_of(Samples(heard).first(9000)), 0.3f);
    EXPECT_EQ(peak_of(Samples(heard).last(9000)), 0);
    EXPECT_TRUE(voice.is_playing());
}

RC_GTEST_PROP(Readers, GiveAnyPieceOfAFile, (const std::vector<std::pair<std::uint16_t, std::uint16_t>>& pieces)) {
    static const TempDir dir;
    static const std::string content = [] {
        std::string bytes;
        for (Random random; bytes.size() < 50000;) bytes += static_cast<char>(random.integer(0, 9));
        for (const char* name : {"stored.ogg", "deflated.wav"}) dir.write(name, bytes);
        return bytes;
    }();
    static const SharedFiles pack = open_pack(make_pack(*open_folder(dir.path())), "a.pak");
    const SharedFiles memory = memory_files({{"a", content}});
    for (const auto& reader :
         {open_file(dir / "stored.ogg"), pack->open("stored.ogg"), pack->open("deflated.wav"), memory->open("a")}) {
        RC_ASSERT(reader->size() == content.size());
        for (const auto& [offset, size] : pieces | std::views::take(6)) {
            std::vector<std::uint8_t> bytes(size);
            bytes.resize(reader->read(offset, bytes));
            RC_ASSERT(std::string(bytes.begin(), bytes.end()) ==
                      content.substr(std::min<std::size_t>(offset, content.size()), size));
        }
    }
}

}  // namespace
}  // namespace parlor::test
