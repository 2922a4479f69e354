#include "ecs/names.hpp"

#include <string_view>

namespace parlor::detail {

std::string name_of(const TypeInfo& type) {
    // The signature ends in "[with T = Health]" or "[T = Health]".
    constexpr std::string_view lead = "T = ";
    std::string name = type.signature();
    if (const std::size_t start = name.find(lead); start != std::string::npos) {
        name = name.substr(start + lead.size(), name.size() - 1 - start - lead.size());
    }
    for (const std::string_view noise : {"{anonymous}::", "(anonymous namespace)::"}) {
        for (std::size_t at = name.find(noise); at != std::string::npos; at = name.find(noise)) {
            name.erase(at, noise.size());
        }
    }
    return name;
}

std::string Action::text() const { return type == nullptr ? verb : std::string(verb) + '<' + name_of(*type) + '>'; }

}  // namespace parlor::detail
