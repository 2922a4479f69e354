#include <parlor/audio.hpp>
#include <parlor/image.hpp>

#include "shell.hpp"

namespace compat {

CASE(stored_script) {
    const Outcome played = courier({"--script", stored("courier.script")});
    CHECK(played.code == 0 && played.out == R"(0 name nobody
1 action confirm 1 0
2 action confirm 0 0
3 action right 1 0
7 action right 0 0
10 action down 1 0
13 action down 0 0
15 action cancel 1 1
16 action cancel 0 1
20 command speed 120
21 axis move -0.5 0 0
23 axis move 0 0 0
25 key 20 1
26 key 20 0
27 key 225 1
29 key 225 0
30 text héllo
31 text  a # "b" 
32 pointer 3 4.5
33 mouse_button 0 1
34 mouse_button 0 0
35 mouse_button 2 1
37 mouse_button 2 0
41 quit
42 end 10 11
)");
    const Image frame = Image::load("scripted.png");
    CHECK(frame.get(10, 11) == red && frame.get(13, 14) == white && frame.get(9, 11) == black);
}

CASE(standard_flags) {
    const Outcome played = courier({"--frames",     "60",
                                    "--seed",       "3",
                                    "--scale",      "2",
                                    "--fullscreen", "--mute",
                                    "--backend",    "software",
                                    "--save-dir",   "saves",
                                    "--hot-reload", "--no-flight-recorder",
                                    "--capture",    "a.png",
                                    "--gif",        "a.gif",
                                    "--gif-from",   "50",
                                    "--wav",        "a.wav",
                                    "--hashes",     "3.txt"});
    CHECK(played.code == 0 && played.out.ends_with("60 end 8 8\n") && Image::load("a.png").size() == Size{64, 48});
    CHECK(content_of("a.gif").starts_with("GIF89a") && about(Sound::load("a.wav").seconds(), 1, 0.01));
    CHECK(courier({"--frames", "60", "--hashes", "1.txt"}).code == 0 && content_of("1.txt") != content_of("3.txt"));
    CHECK(std::ranges::count(content_of("1.txt"), '\n') == 60);

    const Outcome monkey = courier({"--monkey", "--frames", "200"});
    CHECK(monkey.out == courier({"--monkey", "--frames", "200", "--seed", "1"}).out &&
          std::ranges::count(monkey.out, '\n') > 2);
    const Outcome help = courier({"--help"});
    CHECK(help.code == 0 && has(help.out, "--speed") && has(help.out, "--seek"));  // That one needs a window.
    CHECK(courier({"--no-such-flag"}).code == 2 && courier({"--script", "missing"}).code == 1);
}

}  // namespace compat
