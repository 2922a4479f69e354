#include "audio/codecs/tracker.hpp"

#include "audio/listening.hpp"
#include "parlor/parlor.hpp"
#include "support/limits.hpp"
#include "support/made_files.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

class Tracker : public ::testing::Test {
protected:
    void SetUp() override {
        if (detail::audio::tracker_library() == nullptr) GTEST_SKIP() << "this build has no libopenmpt";
    }

    static Music music(const std::string& bytes, const std::string& name = "song") {
        return Music::open(memory_files({{name, bytes}}), name);
    }
    static Sound sound(const std::string& bytes) { return Sound::load(*memory_files({{"song", bytes}}), "song"); }
};

TEST_F(Tracker, EachFormatHasTheLengthAndThePitchOfItsScore) {
    // The middle note plays 8363 samples a second, but 8287 on an Amiga.
    for (const auto& [bytes, rate] :
         {std::pair{made::mod(), 8287.0}, {made::xm(), 8363.0}, {made::s3m(), 8363.0}, {made::it(), 8363.0}}) {
        SCOPED_TRACE(bytes.size());
        const Sound whole = sound(bytes);
        EXPECT_EQ(whole.frames(), 3 * made::pattern_frames);
        EXPECT_EQ(music(bytes).frames(), whole.frames());
        EXPECT_EQ(whole.loop_start(), 0);
        EXPECT_EQ(whole.loop_end(), whole.frames());
        EXPECT_NEAR(frequency_of(whole.samples().subspan(4800, 48000)), rate / 32, 0.2);
        EXPECT_GT(peak_of(whole.samples().last(400)), 0.02f) << "it plays to its end";
        EXPECT_EQ(whole.samples().back(), 0) << "it ends with no click";
    }
}

TEST_F(Tracker, AModWithNoSignatureIsKnownByItsName) {
    EXPECT_EQ(music(made::mod(0x78, 0, 0, ""), "OLD.MOD").frames(), 3 * made::pattern_frames);
}

TEST_F(Tracker, TheLoopStartsAtTheRestartPositionOrWhereTheLastJumpLeads) {
    EXPECT_EQ(music(made::xm(2)).loop_start(), 2 * made::pattern_frames);
    EXPECT_EQ(music(made::mod(1)).loop_start(), made::pattern_frames);
    // Effect B leads to the second order, from the first and then from the second itself.
    const Music jumping = music(made::mod(0x7f, 0xb, 1));
    EXPECT_EQ(jumping.frames(), 2 * made::pattern_frames);
    EXPECT_EQ(jumping.loop_start(), made::pattern_frames);
    // At 133 beats a minute, a tick is 902 whole frames.
    EXPECT_EQ(music(made::xm(1, 5, 133)).loop_start(), 64 * 5 * 902);
    EXPECT_EQ(music(made::xm(1, 1, 250)).loop_start(), 64 * 480);
}

TEST_F(Tracker, AStreamLoopsWithTheVerySamplesOfTheWholeSound) {
    const std::string bytes = made::xm(1, 1, 250);
    const auto play = [](const Playable& playable) {
        Audio audio;
        const Voice voice = audio.play_music(playable);
        const std::vector<float> heard = listen(audio, 4);
        // The song lasts 1.92 s, and its loop 1.28 s.
        EXPECT_NEAR(voice.time(), 4 - 2 * 1.28, 1e-3);
        EXPECT_GT(peak_of(Samples(heard).last(400)), 0.02f);
        return heard;
    };
    EXPECT_TRUE(play(music(bytes)) == play(sound(bytes)));
}

TEST_F(Tracker, AssetsReloadIt) {
    const TempDir dir;
    dir.write("a.xm", made::xm(0, 1));
    Engine engine({.headless = true, .files = open_folder(dir.path()), .hot_reload = true}, Callbacks{});
    const Music& streamed = engine.context().assets().music("a.xm");
    const Sound& whole = engine.context().assets().sound("a.xm");
    EXPECT_EQ(streamed.loop_start() + whole.loop_start(), 0);
    dir.write("a.xm", made::xm(1, 1) + "longer");
    EXPECT_TRUE(
        eventually([&] { return engine.step(), streamed.loop_start() == 64 * 960 && whole.loop_start() == 64 * 960; }));
}

TEST_F(Tracker, ABrokenOneIsRefusedWithNothingPrinted) {
    const std::string printed = errors_of([] {
        for (const std::string& bytes : {made::mod(), made::xm(), made::s3m(), made::it(), std::string("a text")}) {
            EXPECT_THAT(error_of([&] { music(bytes.substr(0, 70), "a.it"); }), HasSubstr("a.it: it is damaged"));
        }
    });
    EXPECT_EQ(printed, "");
}

TEST_F(Tracker, OneThatLacksAWholeSampleIsRefused) {
    // The last 32 bytes of each are its sample.
    for (const std::string& bytes : {made::mod(), made::xm(), made::s3m(), made::it()}) {
        EXPECT_EQ(music(bytes.substr(0, bytes.size() - 31)).frames(), 3 * made::pattern_frames);
        for (const std::size_t size : {bytes.size() - 32, bytes.size() * 2 / 3})
            EXPECT_THAT(error_of([&] { music(bytes.substr(0, size)); }), HasSubstr("song: it is damaged or cut short"));
    }
}

TEST_F(Tracker, ItsSizeAndItsLengthAreLimited) {
    expect_limit(64 * mebibyte, "the limit is 67108864 bytes", [](int size) { music(made::field(made::it(), size)); });
    // Each order lasts 64 rows of 18 ticks of 1/16 s, which is 72 s.
    expect_limit(100, "the limit is 7200 seconds", [](int orders) { music(made::xm(0, 18, 40, orders)); });
}

TEST(TrackerLeftOut, TheErrorSaysHowToGetIt) {
    detail::audio::CodecInput input{.name = "a.xm"};
    EXPECT_THAT(
        error_of([&] { detail::audio::open_tracker(input, nullptr); }),
        ::testing::AllOf(HasSubstr("a.xm: this program was built without tracker music"),
                         HasSubstr(detail::audio::tracker_library() != nullptr ? "FORMATS tracker" : "libopenmpt")));
}

}  // namespace
}  // namespace parlor::test
