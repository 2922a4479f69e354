#include "topple.hpp"

int main(int argc, char** argv) {
    topple::Options options;
    parlor::Config config = topple::Topple::config();
    config.args = {argc, argv};
    // It has no asset files, so a folder beside the program must not keep it out of an online match.
    config.files = parlor::memory_files({});
    config.flags = {{"--phones", options.invite_phones, "Let phones join from the start"},
                    {"--bind", options.address, "Listen for phones on this address alone"},
                    {"--port", options.port, "The phones' port, 8888 by default; 0 takes any free one"}};
    return parlor::run<topple::Topple>(config, options);
}
