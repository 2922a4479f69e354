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

std::string spoken_code(std::string_view link) {
    const std::string_view code = link.substr(link.rfind('/') + 1);
    return fmt::format("{}-{}-{}", code.substr(0, 4), code.substr(4, 4), code.substr(8));
}

}  // namespace parlor::net
