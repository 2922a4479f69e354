#include "sounds.hpp"

namespace keep {

using namespace parlor;

Sounds::Sounds()
    : voice(synthesize({.wave = Wave::triangle, .frequency = 330, .seconds = 0.015f, .volume = 0.1f})),
      swing(synthesize({.wave = Wave::noise, .frequency = 900, .seconds = 0.06f, .volume = 0.15f, .slide = -120})),
      strike(synthesize(tones::hit(3))),
      hurt(synthesize({.wave = Wave::saw, .frequency = 260, .seconds = 0.18f, .volume = 0.25f, .slide = -70})),
      coin(synthesize(tones::coin(4))),
      kindle(synthesize({.wave = Wave::noise, .frequency = 120, .seconds = 0.3f, .volume = 0.25f, .slide = 50})),
      rumble(synthesize(tones::explosion(6))),
      treasure(compose("tempo 240\n D5 F5 A5 D6 - -")) {}

}  // namespace keep
