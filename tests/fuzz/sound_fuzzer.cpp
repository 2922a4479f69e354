#include <cstdlib>

#include "parlor/audio.hpp"
#include "parlor/core/error.hpp"
#include "parlor/files/file_system.hpp"

// Any bytes give either an error that names the file, or a sound that can be played, whole and as a stream.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    static Audio audio;
    const SharedFiles files = memory_files({{"s", {reinterpret_cast<const char*>(data), size}}});
    try {
        const Sound sound = Sound::load(*files, "s");
        const Music music = Music::open(files, "s");
        audio.play(sound, {.loop = true, .loop_start = sound.frames() / 2});
        audio.play_music(music, {.loop_start = music.frames() / 2, .start = music.seconds() * 0.99f});
        audio.render(0.01f);
    } catch (const Error& error) {
        const std::string_view message = error.what();
        if (!message.starts_with("s:") && !message.starts_with("a voice's start")) std::abort();
    }
    audio.stop();
    return 0;
}
