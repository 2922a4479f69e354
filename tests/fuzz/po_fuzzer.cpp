#include <cstdlib>

#include "parlor/core/error.hpp"
#include "parlor/text/catalog.hpp"
#include "text/po/audit.hpp"

// Any bytes give either an error that starts with the file's name, or a catalog that translates without throwing.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    Catalog catalog;
    try {
        catalog = Catalog::parse(text, "a");
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("a:")) std::abort();
        return 0;
    }
    const detail::PoFile file = detail::PoFile::parse(text, "a");
    const detail::PoAudit audit(file, &file);
    catalog.trc("c", "{x}", {{"x", 1}});
    for (const std::int64_t count : {std::int64_t{0}, std::int64_t{5003}, INT64_MIN})
        catalog.trn("one", "{count}", count);
    return 0;
}
