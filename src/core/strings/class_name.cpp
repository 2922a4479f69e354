#include "core/strings/class_name.hpp"

#ifndef _MSC_VER
#include <cxxabi.h>
#endif

#include <cstdlib>
#include <memory>

namespace parlor {

std::string class_name(const std::type_info& type) {
#ifndef _MSC_VER
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                      std::free);
    if (name) return name.get();
#endif
    return type.name();
}

}  // namespace parlor
