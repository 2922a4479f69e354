#include "rocks.hpp"

int main(int argc, char** argv) {
    rocks::Options options;
    parlor::Config config = rocks::Rocks::config();
    config.args = {argc, argv};
    // It has no asset files, so a folder beside the program must not keep it out of an online match.
    config.files = parlor::memory_files({});
    config.flags = {{"--phones", options.phones, "Play with up to eight ships, and phones as gamepads"},
                    {"--bind", options.address, "Listen on this address alone; --ecp needs one to leave this machine"},
                    {"--port", options.port, "The phones' port, 8888 by default; 0 takes any free one"},
                    {"--ecp", options.tv_port, "Take TV remotes on this port, usually 8060"}};
    return parlor::run<rocks::Rocks>(config, options);
}
