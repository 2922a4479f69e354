#include <cstdlib>
#include <string>

#include "parlor/core/error.hpp"
#include "text/po/audit.hpp"

// Any bytes after either signature of a .mo file give an error that names the file, or entries that can be found.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    for (const char* signature : {"\xde\x12\x04\x95", "\x95\x04\x12\xde"}) {
        try {
            const auto file =
                detail::PoFile::parse(std::string(signature).append(reinterpret_cast<const char*>(data), size), "a");
            const detail::PoAudit audit(file, nullptr);
            for (const detail::PoEntry& entry : file.entries) {
                if (file.find(entry.context, entry.source) != &entry || entry.forms.empty()) std::abort();
            }
        } catch (const Error& error) {
            if (!std::string_view(error.what()).starts_with("a:")) std::abort();
        }
    }
    return 0;
}
