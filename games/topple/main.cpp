#include "topple.hpp"

int main(int argc, char** argv) {
    topple::Options options;
    parlor::Config config = topple::Topple::config();
    config.args = {argc, argv};
    config.flags = {{"--phones", options.invite_phones, "Let phones join from the start"},
                    {"--bind", options.address, "Listen for phones on this address alone"},
                    {"--port", options.port, "The phones' port, 8888 by default; 0 takes any free one"}};
    return parlor::run<topple::Topple>(config, options);
}
