#include "lantern.hpp"

int main(int argc, char** argv) {
    parlor::remote::PhoneOptions phones;
    parlor::Config config = lantern::Lantern::config();
    config.args = {argc, argv};
    config.flags = {{"--bind", phones.address, "Listen for an invited phone on this address alone"},
                    {"--port", phones.port, "The phone's port, 8888 by default; 0 takes any free one"}};
    return parlor::run<lantern::Lantern>(config, phones);
}
