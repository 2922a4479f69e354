#include <mach-o/dyld.h>
#include <mach-o/getsect.h>

#include "platform/system/memory.hpp"

namespace parlor {

StaticMemory find_static_memory() {
    const auto* program = reinterpret_cast<const mach_header_64*>(_dyld_get_image_header(0));
    unsigned long size = 0;
    const auto* data = reinterpret_cast<const std::byte*>(getsegmentdata(program, "__DATA", &size));
    return {reinterpret_cast<const std::byte*>(_dyld_get_image_vmaddr_slide(0)), {{data, size}}};
}

}  // namespace parlor
