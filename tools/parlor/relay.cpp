#include "remote/relay/relay.hpp"

#include <chrono>
#include <iostream>
#include <thread>

#include "platform/system/interrupt.hpp"
#include "subcommands.hpp"

namespace parlor::command {

void relay(const RelayOptions& options) {
    const auto open = [](const std::filesystem::path& path) {
        return std::filesystem::is_regular_file(path) ? open_pack(path) : open_folder(path);
    };
    const InterruptWatch interrupt;
    const remote::relay::Relay running(options.listen,
                                       {.max_rooms = options.max_rooms,
                                        .max_rooms_for_an_address = options.max_rooms_for_an_address,
                                        .web_build = options.web_build.empty() ? nullptr : open(options.web_build),
                                        .udp = options.udp});
    std::cout << running.url() << '\n' << std::flush;
    while (!interrupt.interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

}  // namespace parlor::command
