#pragma once

#include <string>
#include <typeinfo>

namespace parlor {

/// Returns a class's name as the source has it, for people to read. It differs between compilers.
std::string class_name(const std::type_info& type);

}  // namespace parlor
