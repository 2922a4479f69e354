#include "sounds.hpp"

namespace rocks {

using namespace parlor;

namespace {

constexpr std::string_view theme = R"(
    tempo 132
    loop
    voice bass triangle volume 0.4 gate 0.7
    voice lead square volume 0.1 duty 0.25 decay 0.2 sustain 0.5 release 0.15 vibrato 0.12 low_pass 3500
    voice hats noise volume 0.06 decay 0.04 sustain 0 release 0 gate 0.2

    bass: D2 D2 D3 D2 D2 D3 D2 C3 x2
    bass: Bb1 Bb1 Bb2 Bb1 Bb1 Bb2 Bb1 F2 | A1 A1 A2 A1 A1 A2 C#2 E2
    lead: D5 - - A4 - - F5 E5 | D5 - - - . . A4 C5 | D5 - - F5 - - G5 F5 | E5 - - - C#5 - A4 -
    hats: . C8 x16
)";

/// A steady one, with no attack or release to break its loop.
Sound drone(Tone tone) {
    tone.envelope = {.attack = 0, .release = 0};
    return synthesize(tone);
}

}  // namespace

Sounds Sounds::make() {
    Sounds sounds{
        .shot = synthesize(tones::laser(2)),
        .saucer_shot = synthesize(tones::laser(5)),
        .engine = drone({.wave = Wave::noise, .frequency = 90, .seconds = 1, .volume = 0.3f, .low_pass = 500}),
        .saucer = drone({.wave = Wave::sine, .frequency = 600, .seconds = 1, .volume = 0.12f, .vibrato = 3}),
        .rocks = {},
        .ship_lost = synthesize(tones::explosion(9)),
        .pickup = synthesize(tones::power_up()),
        .new_wave = compose("tempo 260\n D5 A5 D6 -"),
        .game_over = compose("tempo 110\n voice horn saw low_pass 1400 release 0.5\n . . A3 F3 E3 D3 - - -"),
        .music = compose(theme, "the theme"),
    };
    for (std::size_t kind = 0; kind < rock_kinds.size(); ++kind) {
        Tone blast = tones::explosion(kind);
        blast.frequency = 1600 / rock_kinds[kind].radius;
        blast.envelope.release = rock_kinds[kind].radius / 25;
        sounds.rocks[kind] = synthesize(blast);
    }
    return sounds;
}

}  // namespace rocks
