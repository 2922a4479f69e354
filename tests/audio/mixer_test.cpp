#include "audio/listening.hpp"
#include "audio/state.hpp"
#include "support/allocations.hpp"

namespace parlor::test {
namespace {

class Mixing : public ::testing::Test {
protected:
    /// The left channel, after any change has settled.
    float level(int channel = 0) { return listen(audio, 0.02f, channel).back(); }

    Audio audio;
};

TEST_F(Mixing, MusicNeedNotRestart) {
    const Sound tune = steady(0.5f, 48000);
    audio.play_music(tune);
    audio.render(0.25f);
    EXPECT_NEAR(audio.play_music(tune, {.restart = false}).time(), 0.25f, 0.01f);
    audio.music().stop(1);
    EXPECT_EQ(audio.play_music(tune, {.restart = false}).time(), 0) << "it was on its way out";
    audio.render(0.25f);
    EXPECT_EQ(audio.play_music(steady(), {.restart = false}).time(), 0);
}

TEST_F(Mixing, PlaysASoundOfItsOwnRateUntouched) {
    const std::vector<float> samples = sine(1234, 2000);
    const Voice voice = audio.play(Sound(samples), {.pan = -1});
    const Sound heard = audio.render(0.1f);
    EXPECT_TRUE(std::ranges::equal(heard.samples(0).subspan(delay, 2000), samples));
    EXPECT_EQ(peak_of(heard.samples(0).subspan(delay + 2000)), 0);
    EXPECT_EQ(peak_of(heard.samples(1)), 0);
    EXPECT_FALSE(voice.is_playing());
}

TEST(Resampling, KeepsThePitchAndLeavesAllElse60DecibelsDown) {
    for (const int rate : {8000, 11025, 22050, 44100, 48000, 96000, 192000}) {
        for (const float pitch : {0.5f, 1.0f, 1.25f, 3.0f}) {
            // The second is near the top of what both the source and the mixer can hold.
            for (const int hertz : {440, static_cast<int>(std::min(0.4 * rate, 15000.0 / pitch)) / 40 * 40}) {
                SCOPED_TRACE(::testing::Message() << hertz << " Hz at " << rate << ", pitch " << pitch);
                Audio audio;
                audio.play(Sound(sine(hertz, rate / 2, rate), 1, rate), {.pitch = pitch, .pan = -1});
                audio.render(0.02f);
                const Partial tone = partial_of(listen(audio, 0.1f), hertz * pitch);
                EXPECT_NEAR(tone.level, 0.5, 0.005);
                EXPECT_LT(tone.rest_db, -60);
            }
        }
    }
}

TEST(Resampling, GivesTheSameSamplesWithOrWithoutAvx2) {
    const std::vector<float> source = sine(9876, 3000);
    for (const float stretch : {1.0f, 1.2f, 16.0f}) {
        for (const std::size_t count : {1, 2}) {
            const auto resampled = [&](bool may_use_avx2) {
                std::vector<float> out(256);
                const std::array<detail::audio::Kernel::Channel, 2> channels{
                    {{&source[0], &out[0]}, {&source[7], &out[128]}}};
                detail::audio::Kernel(stretch, may_use_avx2)
                    .resample(std::span(channels).first(count), 99,
                              static_cast<std::uint64_t>(stretch * float{0xe1234500u}), 128);
                return out;
            };
            EXPECT_EQ(resampled(true), resampled(false));
        }
    }
}

TEST_F(Mixing, TheSidesOfStereoStayApart) {
    std::vector<float> samples;
    for (const float sample : sine(440, 44100, 44100)) samples.insert(samples.end(), {sample, -sample / 2});
    for (const float pitch : {1.0f, 2.0f}) {
        audio.play(Sound(samples, 2, 44100), {.pitch = pitch});
        audio.render(0.02f);
        const Sound heard = audio.render(0.1f);
        EXPECT_NEAR(partial_of(heard.samples(0), 440 * pitch).level, 0.5, 0.001);
        EXPECT_TRUE(
            std::ranges::equal(heard.samples(0), heard.samples(1), {}, {}, [](float right) { return -2 * right; }));
        audio.stop();
    }
}

TEST_F(Mixing, WhatIsPitchedAboveHearingDoesNotFoldBackDown) {
    for (const float pitch : {2.9f, 4.0f, 11.0f, 16.0f}) {
        audio.play(Sound(sine(10000, 96000)), {.pitch = pitch, .pan = -1});
        audio.render(0.02f);
        EXPECT_LT(peak_of(listen(audio, 0.05f)), 0.0005f) << pitch;
        audio.stop();
    }
}

TEST_F(Mixing, ALoopedSineHasNoStepAtItsJoint) {
    // 11 whole cycles, so each joint is in mid-flow; and a single cycle, shorter than the resampler's kernel.
    for (const auto& [hertz, frames] : {std::pair{441, 550}, std::pair{2205, 10}}) {
        audio.play(Sound(sine(hertz, frames, 22050), 1, 22050), {.pan = -1, .loop = true});
        audio.render(0.02f);
        EXPECT_LT(partial_of(listen(audio, 1), hertz).rest_db, -60);
        audio.stop();
    }
}

TEST_F(Mixing, AnIntroLeadsIntoALoopAndTheRestPlaysOnceThatIsOff) {
    std::vector<float> counting(1000);
    for (int n = 0; n < 1000; ++n) counting[n] = static_cast<float>(n) / 1024;
    const Voice voice = audio.play(Sound(counting), {.pan = -1, .loop = true, .loop_start = 300, .loop_end = 700});
    std::vector<float> heard = listen(audio, 0.025f);
    EXPECT_FLOAT_EQ(voice.time(), 400.0f / mix_rate);
    voice.set_loop(false);
    for (const float sample : listen(audio, 0.025f)) heard.push_back(sample);

    std::vector<float> expected(delay);
    for (const auto& [from, to] : {std::pair{0, 700}, {300, 700}, {300, 1000}})
        expected.insert(expected.end(), counting.begin() + from, counting.begin() + to);
    expected.resize(heard.size());
    EXPECT_EQ(heard, expected);
    EXPECT_FALSE(voice.is_playing());
}

TEST_F(Mixing, PanKeepsConstantPower) {
    for (const auto& [sound, power] : {std::pair{Sound(std::vector<float>(100, 0.5f)), 0.25f}, {steady(), 0.5f}}) {
        const Voice voice = audio.play(sound, {.loop = true});
        float last_right = -1;
        for (float pan = -1; pan <= 1; pan += 0.125f) {
            voice.set_pan(pan);
            const float left = level(0);
            const float right = level(1);
            EXPECT_NEAR(left * left + right * right, power, 1e-5) << pan;
            EXPECT_GT(right, std::exchange(last_right, right));
        }
        EXPECT_EQ(level(0), 0);
        voice.stop();
    }
}

TEST_F(Mixing, FadesTakeTheirTime) {
    const Voice voice = audio.play(steady(), {.loop = true, .fade_in = 1});
    const std::vector<float> rise = listen(audio, 1.1f);
    for (const float time : {0.0f, 0.25f, 0.9f, 1.0f}) EXPECT_NEAR(rise[delay + time * mix_rate], 0.5f * time, 1e-4);

    voice.set_volume(0.5f, 0.5f);
    EXPECT_NEAR(listen(audio, 0.25f).back(), 0.375f, 1e-3);
    EXPECT_FLOAT_EQ(voice.volume(), 0.75f);
    audio.render(0.25f);
    voice.stop(2);
    audio.render(1);
    voice.stop(2);
    EXPECT_NEAR(listen(audio, 0.5f).back(), 0.0625f, 1e-3);
    audio.render(0.499f);
    EXPECT_TRUE(voice.is_playing());
    audio.render(0.001f);
    EXPECT_FALSE(voice.is_playing());
    EXPECT_EQ(level(), 0);
}

TEST_F(Mixing, ACrossfadeTakesItsTimeAndKeepsItsPower) {
    const auto tone = [](int hertz) { return Sound(sine(hertz, 4800)); };
    const Voice first = audio.play_music(tone(500));
    audio.render(0.1f);
    const Voice second = audio.play_music(tone(1300), {.crossfade = 2});
    const std::vector<float> heard = listen(audio, 2.1f);
    for (const float time : {0.2f, 1.0f, 1.8f, 2.05f}) {
        const Samples moment = Samples(heard).subspan(delay + time * mix_rate - 240, 480);
        const double angle = std::min(time, 2.0f) / 2 * turn / 4;
        EXPECT_NEAR(partial_of(moment, 500).level, 0.5 * std::sqrt(0.5) * std::cos(angle), 1e-3) << time;
        EXPECT_NEAR(partial_of(moment, 1300).level, 0.5 * std::sqrt(0.5) * std::sin(angle), 1e-3) << time;
    }
    EXPECT_TRUE(!first.is_playing() && second.is_playing() && audio.music().is_playing());
}

TEST_F(Mixing, APitchGlidesAndChangesHowLongASoundLasts) {
    const Voice voice = audio.play(Sound(sine(400, 96000)));
    audio.render(0.5f);
    voice.set_pitch(2, 0.5f);
    audio.render(0.24f);
    EXPECT_NEAR(frequency_of(listen(audio, 0.02f)), 600, 4);
    audio.render(0.24f);
    EXPECT_NEAR(voice.time(), 1.25f, 0.002f);
    EXPECT_NEAR(frequency_of(listen(audio, 0.37f)), 800, 0.2);
    EXPECT_TRUE(voice.is_playing());
    audio.render(0.01f);
    EXPECT_FALSE(voice.is_playing());
}

RC_GTEST_PROP(Changes, NeverClick, ()) {
    Audio audio({.max_voices = 2});
    const Sound hum(sine(50, 960, mix_rate, 0.1));
    Random random(*rc::gen::arbitrary<std::uint32_t>());
    Voice voice = audio.play(hum, {.loop = true});
    std::vector<float> heard;
    for (int tick = 0; tick < 30; ++tick) {
        const float amount = random.unit();
        const auto bus = static_cast<Bus>(random.integer(0, 2));
        switch (random.integer(0, 9)) {
        case 0: voice.set_volume(amount); break;
        case 1: voice.set_pan(2 * amount - 1); break;
        case 2: voice.set_pitch(0.5f + amount); break;
        case 3: amount < 0.5f ? voice.pause() : voice.resume(); break;
        case 4: voice.stop(); break;
        case 5: voice.set_position({amount * 900 - 450, 0}); break;
        case 6: voice.set_loop(amount < 0.5f); break;
        case 7: audio.set_volume(bus, amount); break;
        case 8: amount < 0.3f ? audio.pause(bus) : audio.resume(bus); break;
        default: voice = audio.play(hum, {.loop = true, .start = amount < 0.5f ? amount / 50 : 0});
        }
        for (const float sample : listen(audio, 0.002f + random.unit() / 60)) heard.push_back(sample);
    }
    // The hum itself moves by up to 0.001 a frame, and there can be three of them.
    RC_ASSERT(largest_step(heard) < 0.004f);
}

TEST_F(Mixing, BusesScaleAndPauseTheirOwnVoices) {
    audio.set_volume(Bus::master, 0.5f);
    audio.set_volume(Bus::music, 0.5f);
    audio.play_music(steady(0.4f));
    const Voice effect = audio.play(steady(0.02f, 48000));
    audio.play(steady(0.002f), {.loop = true, .bus = Bus::master});
    EXPECT_NEAR(listen(audio, 0.1f)[delay], 0.111f, 1e-6) << "a volume that was set first holds from the first frame";

    audio.pause(Bus::effects);
    const Voice later = audio.play(steady(0.2f));
    EXPECT_NEAR(level(), 0.101f, 1e-6);
    const float time = effect.time();
    audio.render(2);
    EXPECT_TRUE(effect.paused() && later.is_playing());
    EXPECT_EQ(effect.time(), time);
    audio.resume(Bus::effects);
    EXPECT_NEAR(level(), 0.211f, 1e-6);
    audio.pause(Bus::master);
    EXPECT_EQ(level(), 0);
    audio.stop(Bus::effects, 5);
    EXPECT_EQ(audio.voice_count(), 2) << "what is paused has nothing to fade";
}

TEST_F(Mixing, PastTheLastVoiceTheLeastImportantIsStolen) {
    const Voice music = audio.play_music(steady(0.1f));
    const Sound sound = steady(0.005f, 48000);
    const Voice vital = audio.play(sound, {.volume = 0.1f, .priority = 1});
    const Voice ambience = audio.play(sound, {.volume = 0.1f, .loop = true});
    const Voice oldest = audio.play(sound);
    const Voice quiet = audio.play(sound, {.volume = 0.5f});
    for (int n = 4; n < 64; ++n) audio.play(sound);
    EXPECT_NEAR(level(), 0.1f + 0.005f * 61.7f, 1e-4);

    EXPECT_FALSE(audio.play(sound, {.priority = -1}).is_playing());
    EXPECT_TRUE(audio.play(sound).is_playing());
    EXPECT_TRUE(!quiet.is_playing() && oldest.is_playing());
    audio.play(sound);
    EXPECT_FALSE(oldest.is_playing());
    for (int n = 0; n < 10000; ++n) audio.play(sound);
    EXPECT_TRUE(vital.is_playing() && ambience.is_playing() && music.is_playing());
    EXPECT_NEAR(level(), 0.1f + 0.005f * 62.2f, 1e-4);
}

TEST_F(Mixing, TheLimiterKeepsALoudSumWholeAndThenLetsGo) {
    for (int n = 0; n < 64; ++n) audio.play(Sound(sine(60, 800)), {.loop = true});
    const std::vector<float> loud = listen(audio, 0.3f);
    EXPECT_LE(peak_of(loud), 0.9901f);
    const Partial tone = partial_of(Samples(loud).last(4800), 60);
    EXPECT_GT(tone.level, 0.98);
    EXPECT_LT(tone.rest_db, -60);

    audio.stop();
    audio.play(steady(), {.loop = true});
    EXPECT_EQ(listen(audio, 1.2f).back(), 0.5f);
    audio.play(Sound(std::vector<float>{1e38f, -1e38f}), {.volume = 16});
    EXPECT_LE(peak_of(listen(audio, 0.1f)), 0.9901f);
}

TEST_F(Mixing, APlacedVoiceIsPannedAndFadesWithDistance) {
    audio.set_ear(Ear{.position = {1000, 0}, .reach = 100});
    const Voice voice = audio.play(Sound(std::vector<float>(100, 0.5f)), {.loop = true, .position = Vec2{}});
    EXPECT_EQ(peak_of(listen(audio, 0.02f)), 0);
    for (const auto& [place, loudness, side] : {std::tuple{Vec2{1000, 90}, 0.5f, 0},
                                                {Vec2{1100, 0}, 0.5f, 1},
                                                {Vec2{800, 0}, 0.125f, -1},
                                                {Vec2{1000, -300}, 0.0f, 0},
                                                {Vec2{3e38f, -3e38f}, 0.0f, 0}}) {
        voice.set_position(place);
        const Vec2 heard{level(0), level(1)};
        EXPECT_NEAR(heard.length(), loudness, 1e-5) << place;
        EXPECT_EQ((heard.y > 4 * heard.x) - (heard.x > 4 * heard.y), side) << place;
    }
}

TEST_F(Mixing, ABadNumberThrowsAndNeverReachesTheSpeakers) {
    const Voice voice = audio.play(steady(), {.loop = true});
    for (const float bad : {NAN, INFINITY, -INFINITY}) {
        for (const std::function<void()>& call : std::vector<std::function<void()>>{
                 [&] { voice.set_volume(bad); }, [&] { voice.set_volume(1, bad); }, [&] { voice.set_pitch(bad); },
                 [&] { voice.set_pan(bad); }, [&] { voice.set_position({0, bad}); }, [&] { voice.stop(bad); },
                 [&] { Voice().set_volume(bad); }, [&] { audio.set_volume(Bus::master, bad); },
                 [&] { audio.play(steady(), {.volume = bad}); }, [&] { audio.play(steady(), {.pitch = bad}); },
                 [&] { audio.play(steady(), {.start = bad}); }, [&] { audio.play(steady(), {.range = bad}); },
                 [&] { audio.play_music(steady(), {.crossfade = bad}); }, [&] { audio.set_ear(Ear{.reach = bad}); },
                 [&] { steady(bad); }})
            EXPECT_THAT(error_of(call), HasSubstr("must be"));
    }
    EXPECT_EQ(error_of([&] { voice.set_pitch(0); }), "a voice's pitch is 0; it must be from 0.0625 to 16");
    EXPECT_THAT(error_of([&] { audio.play({}); }), HasSubstr("an empty sound"));
    EXPECT_THAT(error_of([&] { audio.play(steady(), {.loop_end = 4801}); }), HasSubstr("not within the sound's 4800"));
    EXPECT_THAT(error_of([] { Audio none({.max_voices = 0}); }), HasSubstr("max_voices is 0"));
    EXPECT_EQ(level(), 0.5f);
}

TEST(Voices, OutliveTheirSoundAndTheirMixer) {
    std::optional<Audio> audio(std::in_place);
    const Voice voice = audio->play(steady());
    EXPECT_EQ(listen(*audio, 0.05f).back(), 0.5f);
    audio.reset();
    voice.set_volume(1);
    EXPECT_FALSE(voice.is_playing());
}

TEST_F(Mixing, NeitherTheDevicesThreadNorASteadyTickAllocates) {
    detail::audio::State& state = detail::audio::State::of(audio);
    detail::audio::Output output(state.ledger, detail::audio::Output::Clock::device);
    const Sound sound(sine(440, 9000), 1, 44100);
    audio.play(sound, {.pitch = 2}).stop();
    std::vector<float> buffer(1024);
    const long before = allocations;
    for (int tick = 0; tick < 100; ++tick) {
        for (int n = 0; n < 9; ++n) audio.play(sound, {.pitch = 1 + 0.1f * n, .loop = n == 0}).set_volume(0.1f, 1);
        state.advance(800, {}, [&] { output.follow(); });
        output.mixer.render(buffer);
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(peak_of(buffer), 0.1f);
}

TEST_F(Mixing, ADeviceThatHasStalledOrBeenHushedTakesUpWhereTheTicksAre) {
    detail::audio::State& state = detail::audio::State::of(audio);
    detail::audio::Output output(state.ledger, detail::audio::Output::Clock::device);
    const auto tick = [&] { state.advance(800, {}, [&] { output.follow(); }); };
    const auto heard = [&] {
        std::vector<float> buffer(2000);
        output.mixer.render(buffer);
        return buffer.back();
    };
    const Voice voice = audio.play(steady(), {.loop = true});
    for (int n = 0; n < 5000; ++n) {
        voice.set_volume(n % 2 == 0 ? 0.1f : 0.2f);
        tick();
    }
    voice.set_volume(0.5f);
    audio.set_volume(Bus::effects, 0.5f);
    tick();
    heard();
    tick();
    EXPECT_FLOAT_EQ(heard(), 0.125f);
    output.hush();
    EXPECT_EQ(heard(), 0);
    tick();
    EXPECT_FLOAT_EQ(heard(), 0.125f);
}

TEST_F(Mixing, WhatHasFinishedEarlyForAFastGameStillHeedsItsBus) {
    detail::audio::State& state = detail::audio::State::of(audio);
    detail::audio::Output output(state.ledger, detail::audio::Output::Clock::device);
    const auto heard_after = [&](std::int64_t frames) {
        state.advance(frames, {}, [&] { output.follow(); });
        std::vector<float> buffer(2000);
        output.mixer.render(buffer);
        return buffer.back();
    };
    audio.play_music(steady(0.25f, 48000), {.loop = false});
    audio.play(steady(0.5f, 48000));
    EXPECT_EQ(heard_after(48000), 0.75f);
    EXPECT_EQ(audio.voice_count(), 0);
    audio.play_music(steady(0.125f));
    EXPECT_EQ(heard_after(800), 0.625f);
    audio.pause(Bus::effects);
    EXPECT_EQ(heard_after(800), 0.125f);
}

TEST_F(Mixing, AJumpAndThenAGlideInOneTickAreBothHeard) {
    audio.render(0.1f);
    audio.set_volume(Bus::effects, 0);
    audio.set_volume(Bus::effects, 1, 1);
    const Voice voice = audio.play(Sound(sine(400, 96000)), {.pan = -1});
    EXPECT_NEAR(peak_of(listen(audio, 0.5f)), 0.25f, 0.005f);
    voice.set_pitch(4);
    voice.set_pitch(1, 100);
    EXPECT_NEAR(frequency_of(Samples(listen(audio, 0.05f)).subspan(2 * delay)), 1600, 2);
}

TEST_F(Mixing, WhatCannotBeHeardDisplacesNothingThatCan) {
    audio.play_music(steady());
    audio.render(0.1f);
    for (int n = 0; n < 9; ++n) {
        audio.play_music(steady(), {.crossfade = 4});
        EXPECT_GT(listen(audio, 0.05f).back(), 0.45f);
    }
    for (int n = 0; n < 64; ++n) audio.play(steady(), {.loop = true});
    EXPECT_FALSE(audio.play(steady(), {.position = Vec2{1e6f, 0}}).is_playing());
}

}  // namespace
}  // namespace parlor::test
