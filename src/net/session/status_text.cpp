#include "net/session/status_text.hpp"

#include <fmt/format.h>

namespace parlor::net {

std::string name_of(const MachineStatus& machine) {
    return machine.number == 0 ? "Host" : fmt::format("Guest {}", machine.number);
}

std::string line_for(const MachineStatus& machine) {
    if (machine.is_this_one) return name_of(machine) + " (you)";
    return machine.ping ? fmt::format("{}   {:.0f} ms", name_of(machine), *machine.ping * 1000) : name_of(machine);
}

std::string invitation(std::string_view link, std::string_view usual_relay) {
    const std::string_view relay = link.substr(0, link.rfind('/'));
    const std::string_view code = link.substr(relay.size() + 1);
    const std::string groups = fmt::format("{}-{}-{}", code.substr(0, 4), code.substr(4, 4), code.substr(8));
    if (usual_relay.ends_with('/')) usual_relay.remove_suffix(1);
    return relay == usual_relay ? "Code " + groups : fmt::format("Link {}/\n{}", relay, groups);
}

}  // namespace parlor::net
