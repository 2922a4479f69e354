// Filters and ducking.
#include <cfenv>

#include "audio/listening.hpp"
#include "audio/state.hpp"

namespace parlor::test {
namespace {

/// The gain of a second-order Butterworth filter that is made with the bilinear transform, as textbooks give it.
double butterworth(double hertz, double cutoff, bool is_low_pass) {
    const double ratio = std::tan(turn / 2 * hertz / mix_rate) / std::tan(turn / 2 * cutoff / mix_rate);
    return 1 / std::sqrt(1 + std::pow(ratio, is_low_pass ? 4 : -4));
}

class BusEffects : public ::testing::Test {
protected:
    Voice hum(double hertz, Bus bus = Bus::music, double level = 0.25) {
        return audio.play(Sound(sine(hertz, mix_rate, mix_rate, level)), {.pan = -1, .loop = true, .bus = bus});
    }
    /// The gain of a hum over the next tenth of a second.
    double gain_at(double hertz) { return partial_of(listen(audio, 0.1f), hertz).level / 0.25; }
    /// Music on the right side alone, which shows its gain as it is.
    void play_level_music() {
        audio.play(Sound(std::vector<float>(4800, 0.5f)), {.pan = 1, .loop = true, .bus = Bus::music});
    }
    float music_gain_after(float seconds) { return listen(audio, seconds, 1).back() / 0.5f; }

    Audio audio;
};

TEST_F(BusEffects, FiltersHaveAButterworthResponse) {
    for (const bool is_low_pass : {true, false}) {
        for (const float cutoff : {40.0f, 1000.0f, 10'000.0f}) {
            for (const double hertz : {cutoff / 4.0, cutoff * 1.0, cutoff * 2.0}) {
                audio.stop();
                audio.set_low_pass(Bus::music, is_low_pass ? std::optional(cutoff) : std::nullopt);
                audio.set_high_pass(Bus::music, is_low_pass ? std::nullopt : std::optional(cutoff));
                hum(hertz);
                audio.render(0.2f);
                EXPECT_NEAR(gain_at(hertz) / butterworth(hertz, cutoff, is_low_pass), 1, 0.002)
                    << hertz << " Hz, cut at " << cutoff << (is_low_pass ? ", low" : ", high");
            }
        }
    }
}

TEST_F(BusEffects, AFilterTouchesOnlyItsBusAndTheMastersTouchesAll) {
    hum(1000, Bus::music);
    hum(2000, Bus::effects);
    audio.set_low_pass(Bus::music, 1000);
    audio.set_high_pass(Bus::music, 1000);
    audio.render(0.1f);
    EXPECT_NEAR(gain_at(1000), 0.5, 0.001);
    EXPECT_NEAR(gain_at(2000), 1, 0.001);
    audio.set_low_pass(Bus::master, 2000);
    audio.render(0.1f);
    EXPECT_NEAR(gain_at(1000), 0.5 * butterworth(1000, 2000, true), 0.001);
    EXPECT_NEAR(gain_at(2000), std::sqrt(0.5), 0.001);
    EXPECT_EQ(audio.low_pass(Bus::master), 2000);
    EXPECT_EQ(audio.high_pass(Bus::master), std::nullopt);
}

TEST_F(BusEffects, AFadeIsHalfWayInOctavesAtHalfItsTimeEvenIfItIsAskedForInEachTick) {
    audio.set_low_pass(Bus::music, 4000);
    hum(1000);
    audio.render(0.1f);
    for (int tick = 0; tick < 39; ++tick) {
        audio.set_low_pass(Bus::music, 250, 4);
        audio.render(0.05f);
    }
    EXPECT_NEAR(rms_of(listen(audio, 0.1f)), 0.25 * 0.5, 0.001);
}

TEST_F(BusEffects, NoChangeOfAFilterClicks) {
    hum(100);
    const float own_step = largest_step(listen(audio, 0.1f));
    for (const float seconds : {0.0f, 0.1f}) {
        for (const auto set : {&Audio::set_low_pass, &Audio::set_high_pass}) {
            std::vector<float> heard;
            for (const std::optional<float> hertz : {std::optional(20.0f), {20'000.0f}, {}, {500.0f}, {}}) {
                (audio.*set)(Bus::music, hertz, seconds);
                std::ranges::copy(listen(audio, 0.1525f), std::back_inserter(heard));
            }
            // A jump of the hum's whole height would be 76 of its own steps.
            EXPECT_LT(largest_step(heard), 4 * own_step) << seconds;
        }
    }
}

TEST_F(BusEffects, AFilterThatHasBeenTurnedOffLeavesTheSamplesExact) {
    hum(3000);
    audio.render(0.1f);
    const std::vector<float> plain = listen(audio, 0.1f);
    audio.set_high_pass(Bus::music, 5000, 0.1f);
    audio.render(0.4f);
    audio.set_high_pass(Bus::music, std::nullopt, 0.2f);
    audio.render(0.5f);
    EXPECT_EQ(listen(audio, 0.1f), plain);
}

TEST_F(BusEffects, ATailEndsInExactSilenceWithNoDenormalNumber) {
    for (const float cutoff : {20.0f, 700.0f, 20'000.0f}) {
        audio.set_low_pass(Bus::effects, cutoff);
        audio.set_high_pass(Bus::master, cutoff);
        audio.play(steady(0.5f, 48000));
        std::feclearexcept(FE_UNDERFLOW);
        const std::vector<float> heard = listen(audio, 3);
        EXPECT_EQ(std::fetestexcept(FE_UNDERFLOW), 0) << cutoff;
        EXPECT_GT(peak_of(heard), 0.001f);
        EXPECT_EQ(peak_of(Samples(heard).last(4800)), 0);
    }
}

TEST_F(BusEffects, DuckingFollowsItsAttackAndRelease) {
    audio.duck(Bus::music, Bus::effects, {.volume = 0.2f, .attack = 0.4f, .release = 1});
    play_level_music();
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 1);
    const Voice speech = hum(30, Bus::effects);
    EXPECT_NEAR(music_gain_after(0.2f), 0.6f, 0.015f);
    audio.render(0.3f);
    EXPECT_EQ(largest_step(listen(audio, 0.5f, 1)), 0) << "a deep note must not make it flutter";
    EXPECT_FLOAT_EQ(music_gain_after(0.01f), 0.2f);
    speech.stop();
    EXPECT_NEAR(music_gain_after(0.05f + 0.5f), 0.6f, 0.015f);
    EXPECT_FLOAT_EQ(music_gain_after(0.6f), 1);
    EXPECT_EQ(audio.volume(Bus::music), 1);
}

TEST_F(BusEffects, OnlyWhatIsHeardOnTheOtherBusDucks) {
    audio.duck(Bus::music, Bus::effects, {.volume = 0.5f, .attack = 0, .release = 0, .threshold = 0.1f});
    play_level_music();
    hum(440, Bus::effects, 0.06);
    hum(440, Bus::master);
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 1);
    hum(440, Bus::effects, 0.06);
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 0.5f) << "two quiet voices add up";
    audio.set_volume(Bus::master, 0.125f);
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 0.0625f);
    audio.set_volume(Bus::master, 1);
    audio.set_volume(Bus::effects, 0);
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 1);
    audio.duck(Bus::music, Bus::master, {.volume = 0.25f, .release = 0});
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 0.25f);
    audio.stop_ducking(Bus::music);
    EXPECT_FLOAT_EQ(music_gain_after(0.1f), 1);
}

TEST_F(BusEffects, ADeviceThatComesLateGetsBoth) {
    audio.set_low_pass(Bus::music, 1000, 0.1f);
    audio.duck(Bus::music, Bus::effects, {.volume = 0.5f});
    hum(1000);
    hum(3000, Bus::effects);
    audio.render(0.5f);
    detail::audio::State& state = detail::audio::State::of(audio);
    detail::audio::Output output(state.ledger, detail::audio::Output::Clock::device);
    state.advance(800, {}, [&] { output.follow(); });
    std::vector<float> stereo(2 * 4800);
    for (int pass = 0; pass < 2; ++pass) output.mixer.render(stereo);
    const Sound heard(stereo, 2);
    EXPECT_NEAR(partial_of(heard.samples(0), 1000).level, 0.25 * 0.5 * std::sqrt(0.5), 0.001);
}

TEST_F(BusEffects, BadValuesAreRefused) {
    EXPECT_EQ(error_of([&] { audio.set_low_pass(Bus::music, 0); }),
              "a filter's cutoff in hertz is 0; it must be from 20 to 20000");
    EXPECT_THAT(error_of([&] { audio.set_high_pass(Bus::music, NAN); }), HasSubstr("cutoff"));
    EXPECT_THAT(error_of([&] { audio.set_high_pass(Bus::music, 100, -1); }), HasSubstr("the time of a filter's"));
    EXPECT_EQ(audio.high_pass(Bus::music), std::nullopt);
    EXPECT_THAT(error_of([&] { audio.duck(Bus::music, Bus::music); }), HasSubstr("under itself"));
    EXPECT_THAT(error_of([&] { audio.duck(Bus::master, Bus::music); }), HasSubstr("master bus cannot be ducked"));
    EXPECT_THAT(error_of([&] { audio.duck(Bus::music, Bus{9}); }), HasSubstr("no bus 9"));
    EXPECT_THAT(error_of([&] { audio.duck(Bus::music, Bus::effects, {.volume = 2}); }),
                HasSubstr("DuckOptions::volume"));
}

}  // namespace
}  // namespace parlor::test
