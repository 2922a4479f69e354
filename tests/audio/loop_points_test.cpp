#include "audio/codecs/loop_points.hpp"

#include "audio/listening.hpp"
#include "parlor/files.hpp"
#include "support/made_files.hpp"

namespace parlor::test {
namespace {

using FrameRange = std::pair<std::int64_t, std::int64_t>;

FrameRange loop_of(const Playable& sound) { return {sound.loop_start(), sound.loop_end()}; }

Sound wav_of(const std::string& chunks) { return Sound::load(*memory_files({{"s", made::wav(chunks)}}), "s"); }

TEST(LoopPoints, TagsAreReadAsToolsSpellThem) {
    const auto loop = [](const std::vector<std::string>& comments) {
        detail::audio::LoopTags tags;
        for (const std::string& comment : comments) tags.add(comment, 1000);
        const detail::audio::LoopPoints found = tags.loop().within(100'000);
        return FrameRange(found.start, found.end);
    };
    EXPECT_EQ(loop({"LOOPLENGTH=30", "TITLE=5", "LOOPSTART=20"}), FrameRange(20, 50));
    EXPECT_EQ(loop({"LOOP_START=20", "loop_end=30"}), FrameRange(20, 30));
    EXPECT_EQ(loop({"Loop-Start = 020 \r", "Loop Length=1"}), FrameRange(20, 21));
    EXPECT_EQ(loop({"COMMENT=LOOPSTART=7", "XIPH_CUE_LOOPEND=9"}), FrameRange(7, 9));
    EXPECT_EQ(loop({"LOOP_START=1.25", "LOOP_END=0:01:02.0005"}), FrameRange(1250, 62001));
    EXPECT_EQ(loop({"LOOPPOINT=5", "LOOPLENGTH=0"}), FrameRange(5, 100'000));
    EXPECT_EQ(loop({"LOOPEND=5"}), FrameRange(0, 5));
    EXPECT_EQ(loop({"LOOPSTART=5", "LOOPEND=100001"}), FrameRange(5, 100'000));
    for (const char* start : {"-5", "", "5x", "1:x", "100000", "99999999999999999999", "999999999999:0"})
        EXPECT_EQ(loop({std::string("LOOPSTART=") + start}), FrameRange(0, 100'000)) << start;
    EXPECT_EQ(loop({"LOOPSTART=9", "LOOPEND=9"}), FrameRange(0, 100'000));
}

TEST(LoopPoints, EachFormatWithCommentsHasThem) {
    // ffmpeg made these, of 0.25 s at 24 kHz. Their loop is from 0.05 to 0.2 s, which Opus's tags count at 48 kHz.
    for (const char* name : {"loop.ogg", "loop.opus", "loop.flac", "loop-flac.oga"}) {
        const std::filesystem::path file = source_dir() / "tests/audio/data" / name;
        EXPECT_EQ(loop_of(Sound::load(file)), FrameRange(1200, 4800)) << name;
        EXPECT_EQ(loop_of(Music::open(file)), FrameRange(1200, 4800)) << name;
    }
    EXPECT_EQ(loop_of(steady()), FrameRange(0, 4800));
    EXPECT_EQ(loop_of(Sound()), FrameRange(0, 0));
}

TEST(LoopPoints, AWavsSamplerChunkMayBeOnEitherSideOfItsSamples) {
    const std::string data = made::chunk("data", std::string(101, 'a'));
    const std::string sampler = made::sampler(10, 49);
    EXPECT_EQ(loop_of(wav_of(sampler + data)), FrameRange(10, 50));
    EXPECT_EQ(loop_of(wav_of(data + made::chunk("LIST", "INFO") + sampler)), FrameRange(10, 50));
    EXPECT_EQ(loop_of(wav_of(data.substr(0, 109) + sampler)), FrameRange(10, 50)) << "with no padding";
    EXPECT_EQ(loop_of(wav_of(data + made::sampler(10, 0xffffffff))), FrameRange(10, 101));
    EXPECT_EQ(loop_of(wav_of(data + made::sampler(0, 0))), FrameRange(0, 101));
    EXPECT_EQ(loop_of(wav_of(data + made::chunk("smpl", std::string(36, '\0')) + sampler.substr(0, 40))),
              FrameRange(0, 101));
}

TEST(LoopPoints, AVoiceTakesTheFilesLoopUnlessItIsGivenOne) {
    const Sound sound = wav_of(made::chunk("data", std::string(8000, 'a')) + made::sampler(2000, 5999));
    Audio audio;
    const Voice music = audio.play_music(sound);
    const Voice looping = audio.play(sound, {.loop = true});
    const Voice whole = audio.play(sound, {.loop = true, .loop_end = sound.frames()});
    const Voice late = audio.play(sound, {.loop = true, .loop_start = 7000});
    const Voice once = audio.play(sound);
    audio.render(0.9f);
    EXPECT_NEAR(once.time(), 0.9, 1e-3);
    audio.render(0.2f);
    EXPECT_NEAR(music.time(), 0.6, 1e-3);
    EXPECT_NEAR(looping.time(), 0.6, 1e-3);
    EXPECT_NEAR(whole.time(), 0.1, 1e-3);
    EXPECT_NEAR(late.time(), 0.975, 1e-3);
    EXPECT_FALSE(once.is_playing());
}

}  // namespace
}  // namespace parlor::test
