#include <xxhash.h>

#include <set>

#include "audio/listening.hpp"

namespace parlor::test {
namespace {

constexpr Envelope flat{.attack = 0, .release = 0};

double frequency_at(const Sound& sound, float time, float span = 0.04f) {
    return frequency_of(sound.samples().subspan((time - span / 2) * mix_rate, span * mix_rate));
}

std::uint64_t hash_of(const Sound& sound) { return XXH64(sound.samples().data(), sound.samples().size_bytes(), 0); }

TEST(Synth, EachWaveHasItsHarmonics) {
    constexpr double pi = std::numbers::pi;
    for (const auto& [wave, first, second, third] : {std::tuple{Wave::sine, 1.0, 0.0, 0.0},
                                                     {Wave::square, 4 / pi, 0, 4 / pi / 3},
                                                     {Wave::triangle, 8 / pi / pi, 0, 8 / pi / pi / 9},
                                                     {Wave::saw, 2 / pi, 1 / pi, 2 / pi / 3}}) {
        const Sound sound =
            synthesize({.wave = wave, .frequency = 220, .seconds = 0.5f, .volume = 1, .envelope = flat});
        ASSERT_EQ(sound.frames(), 24000);
        EXPECT_NEAR(partial_of(sound.samples(), 220).level, first, 0.003);
        EXPECT_NEAR(partial_of(sound.samples(), 440).level, second, 0.003);
        EXPECT_NEAR(partial_of(sound.samples(), 660).level, third, 0.003);
    }
    // A quarter pulse has no fourth harmonic, and no offset.
    const Sound pulse = synthesize({.frequency = 220, .seconds = 0.5f, .envelope = flat, .duty = 0.25f});
    EXPECT_GT(partial_of(pulse.samples(), 440).level, 0.2);
    EXPECT_LT(partial_of(pulse.samples(), 880).level + partial_of(pulse.samples(), 0).level, 0.002);
    // The 15th harmonic of a plain square would fold down to here, with a level of 0.04.
    EXPECT_LT(partial_of(synthesize({.frequency = 3100, .envelope = flat}).samples(), 1500).level, 0.001);
}

TEST(Synth, NoiseFollowsItsSeed) {
    const auto noise = [](std::uint64_t seed) {
        return synthesize({.wave = Wave::noise, .frequency = 3000, .volume = 1, .envelope = flat, .seed = seed});
    };
    EXPECT_NEAR(rms_of(noise(1).samples()), std::sqrt(1 / 3.0), 0.01);
    EXPECT_EQ(hash_of(noise(1)), hash_of(noise(1)));
    EXPECT_NE(hash_of(noise(1)), hash_of(noise(2)));
}

TEST(Synth, TheEnvelopeShapesIt) {
    const Sound sound =
        synthesize({.frequency = 2000, .seconds = 0.5f, .volume = 0.8f, .envelope = {0.1f, 0.2f, 0.5f, 0.4f}});
    EXPECT_EQ(sound.frames(), 43200);
    for (const auto& [time, level] : {std::pair{0.05, 0.4}, {0.1, 0.8}, {0.2, 0.6}, {0.4, 0.4}, {0.7, 0.2}, {0.899, 0}})
        EXPECT_NEAR(peak_of(sound.samples().subspan(time * mix_rate - 12, 24)), level, 0.005) << time;
}

TEST(Synth, ThePitchSlidesWaversAndSteps) {
    const Sound slide = synthesize({.wave = Wave::sine, .seconds = 1.1f, .slide = 12});
    EXPECT_NEAR(frequency_at(slide, 1), 880, 3);
    const Sound vibrato = synthesize({.wave = Wave::sine, .seconds = 1, .vibrato = 12, .vibrato_rate = 1});
    EXPECT_NEAR(frequency_at(vibrato, 0.25f), 880, 3);
    EXPECT_NEAR(frequency_at(vibrato, 0.75f), 220, 1);
    const Sound chord =
        synthesize({.wave = Wave::sine, .seconds = 0.4f, .arpeggio = {0, 7, -12}, .arpeggio_step = 0.1f});
    for (const auto& [time, hertz] : {std::pair{0.05f, 440.0}, {0.15f, 659.26}, {0.25f, 220.0}, {0.35f, 440.0}})
        EXPECT_NEAR(frequency_at(chord, time), hertz, 0.1);
}

TEST(Synth, TheLowPassFallsBy12DecibelsAnOctave) {
    for (const auto& [hertz, gain] :
         {std::pair{50.0f, 1.0}, {400.0f, std::sqrt(0.5)}, {1600.0f, 1 / std::sqrt(257.0)}}) {
        const Sound sound =
            synthesize({.wave = Wave::sine, .frequency = hertz, .volume = 1, .envelope = flat, .low_pass = 400});
        EXPECT_NEAR(partial_of(sound.samples().last(4800), hertz).level, gain, gain / 100);
    }
}

TEST(Synth, PresetsAreAudibleDifferByTheirSeedAndEndInSilence) {
    std::set<std::uint64_t> hashes;
    for (const auto preset :
         {tones::blip, tones::coin, tones::explosion, tones::hit, tones::jump, tones::laser, tones::power_up}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Sound sound = synthesize(preset(seed));
            EXPECT_TRUE(hashes.insert(hash_of(sound)).second);
            EXPECT_TRUE(peak_of(sound.samples()) > 0.2f && peak_of(sound.samples()) < 1 && sound.seconds() < 1.2f);
            EXPECT_LT(peak_of(sound.samples().last(4)), 0.002f);
        }
    }
    EXPECT_GT(frequency_at(synthesize(tones::jump()), 0.12f), 1.2 * frequency_at(synthesize(tones::jump()), 0.03f));
    EXPECT_LT(frequency_at(synthesize(tones::laser()), 0.12f), 0.6 * frequency_at(synthesize(tones::laser()), 0.03f));
    EXPECT_EQ(error_of([] { synthesize({.duty = NAN}); }),
              "a Tone cannot be synthesized: duty is nan; it must be from 0.01 to 0.99");
}

TEST(Synth, GivesTheSameSamplesInEveryBuild) {
    Audio audio;
    audio.play(synthesize(tones::explosion()), {.volume = 4, .pitch = 1.7f, .pan = 0.3f});
    audio.play(synthesize(tones::laser()), {.pitch = 0.6f, .position = Vec2{-200, 30}});
    audio.play_music(compose("voice a sine vibrato 1\nC4+E4 G4"), {.crossfade = 0.2f});
    EXPECT_EQ(hash_of(audio.render(0.5f)), 5694100639174252503u);
}

TEST(Tunes, NotesHaveTheirPitchAndTime) {
    const Sound tune = compose(
        "# A comment\ntempo 60\nsteps 4\nvoice a sine release 0 gate 1\n"
        "a: A4 c#5 - . | Bb3 B#3  # another\n  E♭6 A2+E3 x2");
    EXPECT_EQ(tune.frames(), 10 * 12000);
    for (const auto& [step, hertz] :
         {std::pair{0, 440.0}, {1, 554.37}, {2, 554.37}, {3, 0}, {4, 233.08}, {5, 261.63}, {6, 1244.51}, {8, 1244.51}})
        EXPECT_NEAR(frequency_at(tune, 0.25f * step + 0.125f, 0.2f), hertz, 0.02) << step;
    const Samples chord = tune.samples().subspan(7 * 12000 + 1000, 9600);
    EXPECT_NEAR(partial_of(chord, 110).level, 0.25, 0.01);
    EXPECT_NEAR(partial_of(chord, 164.81).level, 0.25, 0.01);
}

TEST(Tunes, VoicesPlayTogetherAndALoopCarriesItsLastReleaseRound) {
    const std::string text = "voice low sine release 0.2\nvoice high sine\nlow: . A3\nhigh: A5";
    const Sound once = compose(text);
    const Sound looped = compose("loop\n" + text);
    EXPECT_NEAR(once.seconds(), 0.675, 1e-4);
    EXPECT_EQ(looped.frames(), 24000);
    EXPECT_NEAR(looped.samples()[700], once.samples()[700] + once.samples()[24700], 1e-6);
    EXPECT_NEAR(frequency_at(once, 0.1f), 880, 0.1);
    EXPECT_NEAR(frequency_at(once, 0.4f), 220, 0.1);
}

TEST(Tunes, MistakesNameTheLineAndTheMend) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"C4\nE4 H4", "song:2: \"H4\" is not a note; write a letter from A to G"},
             {"C", "song:1: \"C\" is not a note"},
             {"C44", "\"C44\" is not a note"},
             {"C4+", "\"\" is not a note"},
             {"# nothing\n. .", "song: it has no notes"},
             {"tempo fast", "song:1: tempo needs a number"},
             {"tempo nan", "tempo is nan; it must be from 1 to 1000"},
             {"tempo 90\ntempo 80", "song:2: tempo is set twice"},
             {"voice lead square\nleed: C4", "song:2: there is no voice \"leed\"; did you mean \"lead\"?"},
             {"voice a organ", "there is no wave \"organ\""},
             {"voice a saw volme 1", "did you mean \"volume\"?"},
             {"voice a saw volume", "volume needs a number"},
             {"voice a saw duty 0,5", "not \"0,5\""},
             {"voice a saw sustain 2", "sustain is 2"},
             {"C4 x0", "\"x0\" is not a repeat"},
             {"C4 C4 C4 x1000", "song: it lasts 750 s; the limit is 600"},
             {"voice a saw release 50\nC4 x100", "over 3600 s in all"},
             {"tempo 1\nC4 - - -", "song:2: a note lasts over 60 s"}})
        EXPECT_THAT(error_of([&] { compose(text, "song"); }), HasSubstr(message));
}

}  // namespace
}  // namespace parlor::test
