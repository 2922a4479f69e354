#include <link.h>

#include "platform/system/memory.hpp"

namespace parlor {

StaticMemory find_static_memory() {
    StaticMemory found;
    const auto visit = [](dl_phdr_info* object, std::size_t /*size*/, void* result) {
        auto& memory = *static_cast<StaticMemory*>(result);
        // NOLINTBEGIN(performance-no-int-to-ptr)
        memory.program_start = reinterpret_cast<const std::byte*>(object->dlpi_addr);
        for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0)
                memory.ranges.emplace_back(reinterpret_cast<const std::byte*>(object->dlpi_addr + segment.p_vaddr),
                                           segment.p_memsz);
        }
        // NOLINTEND(performance-no-int-to-ptr)
        return 1;  // The first object is the program.
    };
    dl_iterate_phdr(visit, &found);
    return found;
}

}  // namespace parlor
