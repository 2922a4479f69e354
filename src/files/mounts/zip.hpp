// Owners for libzip's objects.
#pragma once

#include <zip.h>

#include <memory>

namespace parlor::zip {

struct Free {
    void operator()(zip_t* archive) const { zip_discard(archive); }
    void operator()(zip_file_t* file) const { zip_fclose(file); }
    void operator()(zip_source_t* source) const { zip_source_free(source); }
};

using Archive = std::unique_ptr<zip_t, Free>;
using File = std::unique_ptr<zip_file_t, Free>;
using Source = std::unique_ptr<zip_source_t, Free>;

struct Fault : zip_error_t {
    Fault() : zip_error_t{} { zip_error_init(this); }
    Fault(const Fault&) = delete;
    Fault& operator=(const Fault&) = delete;
    ~Fault() { zip_error_fini(this); }
};

}  // namespace parlor::zip
