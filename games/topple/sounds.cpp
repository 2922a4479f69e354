#include "sounds.hpp"

namespace topple {

using namespace parlor;

namespace {

constexpr std::string_view waltz = R"(
    tempo 132
    loop
    voice tune sine volume 0.2 decay 0.5 sustain 0.3 release 0.3 vibrato 0.1
    voice bass triangle volume 0.3 gate 0.6
    voice strum triangle volume 0.07 decay 0.15 sustain 0.1 gate 0.5

    tune:  A4 - C5 - F5 - | E5 - - D5 C5 - | D5 - F5 - Bb4 - | C5 - - - . .
    tune:  A4 - C5 - F5 - | A5 - - G5 F5 - | G5 - D5 - E5 - | F5 - - - . .
    bass:  F2 - . . . . | A2 - . . . . | Bb2 - . . . . | C3 - . . . .
    bass:  F2 - . . . . | D3 - . . . . | C3 - . . . . | F2 - . . C3 .
    strum: . . A3+C4 . A3+C4 . | . . A3+E4 . A3+E4 . | . . Bb3+D4 . Bb3+D4 . | . . G3+E4 . G3+E4 .
    strum: . . A3+C4 . A3+C4 . | . . A3+F4 . A3+F4 . | . . Bb3+E4 . Bb3+E4 . | . . A3+C4 . A3+C4 .
)";

constexpr std::string_view polka = R"(
    tempo 138
    loop
    voice tune square volume 0.08 duty 0.3 decay 0.12 sustain 0.35 release 0.1 low_pass 2600 gate 0.7
    voice bass triangle volume 0.32 gate 0.55
    voice brush noise volume 0.04 decay 0.04 sustain 0 release 0 gate 0.2

    tune:  E5 . G5 E5 C5 . G4 . | A4 C5 F5 A5 G5 - E5 . | F5 . D5 F5 E5 . C5 E5 | D5 C#5 D5 E5 D5 - . .
    tune:  E5 . G5 E5 C5 . G4 . | A4 C5 F5 A5 G5 - C6 . | A5 G5 F5 E5 D5 . G5 . | C5 - G4 . C5 . . .
    tune:  A4 . C5 E5 A5 - E5 . | G#5 . E5 B4 E5 - . . | F5 E5 F5 A5 E5 D#5 E5 A5 | F#5 . D5 F#5 G5 F5 E5 D5
    bass:  C3 . G2 . C3 . G2 . | F2 . A2 . C3 . G2 . | D3 . G2 . C3 . A2 . | D3 . A2 . G2 . B2 .
    bass:  C3 . G2 . C3 . G2 . | F2 . A2 . C3 . E3 . | F2 . D3 . G2 . B2 . | C3 . G2 . C3 . B2 .
    bass:  A2 . E2 . A2 . E2 . | E2 . B2 . E2 . G#2 . | D3 . A2 . C3 . A2 . | D3 . A2 . G2 . B2 .
    brush: . C8 x48
)";

/// A note that dies away as soon as it starts.
Sound pluck(Tone tone, float seconds) {
    tone.seconds = 0.01f;
    tone.envelope = {.release = seconds};
    return synthesize(tone);
}

}  // namespace

Sounds Sounds::make() {
    return {
        .tick = pluck({.wave = Wave::triangle, .frequency = 880, .volume = 0.25f}, 0.04f),
        .drop = pluck({.wave = Wave::sine, .frequency = 700, .volume = 0.3f, .slide = -70}, 0.14f),
        .thud = pluck({.wave = Wave::triangle, .frequency = 210, .volume = 0.7f, .slide = -90}, 0.1f),
        .splash = pluck(
            {.wave = Wave::noise, .frequency = 900, .volume = 0.45f, .low_pass = 3500, .low_pass_slide = -45}, 0.55f),
        .heart_lost = compose("tempo 300\n voice horn saw low_pass 1500 volume 0.2\n Eb4 A3 -"),
        .collapse =
            compose("tempo 170\n voice horn saw low_pass 1100 volume 0.3 vibrato 0.5 release 0.3\n G3 F#3 F3 E3 - - -"),
        .trick_ready = compose("tempo 420\n voice bell sine volume 0.25 release 0.2\n G5 C6 E6"),
        .glue = pluck({.wave = Wave::sine, .frequency = 170, .slide = 70, .vibrato = 4, .vibrato_rate = 28}, 0.25f),
        .toss = pluck({.wave = Wave::sine, .frequency = 300, .volume = 0.4f, .slide = 40}, 0.5f),
        .gust = synthesize({.wave = Wave::noise,
                            .frequency = 500,
                            .seconds = 1,
                            .volume = 0.55f,
                            .envelope = {.attack = 0.6f, .release = 0.9f},
                            .low_pass = 500,
                            .low_pass_slide = 10}),
        .join = compose("tempo 400\n voice bell triangle release 0.15\n C5 G5"),
        .go = compose("tempo 300\n voice horn square volume 0.14 low_pass 3000\n C5+E5+C6 - -"),
        .fanfare = compose("tempo 230\n voice horn square volume 0.14 low_pass 3000 release 0.3\n"
                           "G4 C5 E5 G5+E5 - E5 G5+C6+E5 - - -"),
        .menu_music = compose(waltz, "the waltz"),
        .round_music = compose(polka, "the polka"),
    };
}

}  // namespace topple
