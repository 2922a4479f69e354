#include "sounds.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr Envelope struck{.attack = 0.002f, .decay = 0.25f, .sustain = 0.15f, .release = 0.25f};

Sound chime(const std::string& notes) {
    return compose("tempo 420\nvoice chime sine volume 0.25 decay 0.2 sustain 0.3 release 0.35\n" + notes);
}

}  // namespace

Sounds::Sounds()
    : jump(synthesize({.wave = Wave::triangle, .frequency = 280, .seconds = 0.09f, .volume = 0.3f, .slide = 130})),
      land(synthesize({.wave = Wave::noise, .frequency = 90, .seconds = 0.02f, .volume = 0.15f, .low_pass = 900})),
      flare(synthesize(
          {.wave = Wave::noise, .frequency = 150, .volume = 0.35f, .envelope = struck, .slide = 80, .low_pass = 3000})),
      fizzle(synthesize({.wave = Wave::noise, .frequency = 900, .seconds = 0.1f, .volume = 0.1f, .slide = -140})),
      hurt(synthesize({.wave = Wave::saw, .frequency = 320, .volume = 0.25f, .slide = -90, .low_pass = 2500})),
      stamp(synthesize({.frequency = 220, .seconds = 0.07f, .volume = 0.18f, .slide = -180})),
      squeak(synthesize({.wave = Wave::sine,
                         .frequency = 2100,
                         .seconds = 0.12f,
                         .volume = 0.12f,
                         .vibrato = 3,
                         .vibrato_rate = 28})),
      slam(synthesize({.wave = Wave::noise,
                       .frequency = 45,
                       .seconds = 0.3f,
                       .volume = 0.6f,
                       .envelope = struck,
                       .slide = -25,
                       .low_pass = 700})),
      clang(compose("voice bell sine volume 0.18 decay 0.5 sustain 0.1 release 0.7\nD3+A3+F4+C#5+G#5")),
      firefly(chime("E6 A6")),
      kindle(chime("A4 C5 E5 A5 -")),
      fall(chime("E5 C5 A4 F4 D4 -")),
      fanfare(chime("A4 C#5 E5 A5 - E5 A5+C#6 - - -")) {}

}  // namespace lantern
