#include <algorithm>
#include <cstdlib>

#include "parlor/audio.hpp"
#include "parlor/core/error.hpp"

// Any bytes give either an error that starts with the tune's name, or a sound that plays within full scale.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    // Fast, so that even a long tune is soon made.
    const std::string text = "tempo 1000\nsteps 64\n" + std::string(reinterpret_cast<const char*>(data), size);
    Sound tune;
    try {
        tune = compose(text, "t");
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("t:")) std::abort();
        return 0;
    }
    Audio audio({.max_voices = 1});
    audio.play(tune, {.pan = -1});
    const Sound heard = audio.render(0.005f);
    if (!std::ranges::all_of(heard.samples(), [](float sample) { return sample > -1 && sample < 1; })) std::abort();
    return 0;
}
