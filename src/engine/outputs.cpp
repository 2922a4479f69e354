#include "engine/outputs.hpp"

#define XXH_STATIC_LINKING_ONLY  // For a state on the stack.
#include <xxhash.h>

#include <array>
#include <cinttypes>

#include "core/fail.hpp"
#include "parlor/files/file.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, std::error_code error) {
    fail("{}: cannot be written: {}", to_utf8(path),
         error == std::errc::no_such_file_or_directory ? "its folder does not exist" : os::describe(error));
}

/// XXH64 of the width and the height, each as four bytes with the low one first, and then of the rows.
std::uint64_t hash_of(const Frame& frame) {
    std::array<std::uint8_t, 8> size{};
    for (int i = 0; i < 4; ++i) {
        size[i] = static_cast<std::uint8_t>(frame.size.w >> 8 * i);
        size[i + 4] = static_cast<std::uint8_t>(frame.size.h >> 8 * i);
    }
    XXH64_state_t state;
    XXH64_reset(&state, 0);
    XXH64_update(&state, size.data(), size.size());
    for (std::ptrdiff_t y = 0; y < frame.size.h; ++y) {
        XXH64_update(&state, frame.pixels + y * frame.stride, frame.size.w * sizeof *frame.pixels);
    }
    return XXH64_digest(&state);
}

}  // namespace

void check_writable(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) refuse(path, std::make_error_code(std::errc::is_a_directory));
    if (fs::exists(path, ignored)) {
        // It is not opened: the reader of a pipe would take that for the whole output.
        if (!os::is_writable(path)) refuse(path, os::last_error());
    } else if (!fs::is_symlink(path, ignored)) {
        if (!os::open(path, "wbx")) refuse(path, os::last_error());
        fs::remove(path, ignored);
    }
}

HashLog::HashLog(fs::path path) : path_(std::move(path)), file_(os::open(path_, "wb")) {
    if (!file_) refuse(path_, os::last_error());
}

void HashLog::add(std::int64_t tick, const Frame& frame) {
    if (std::fprintf(file_.get(), "%" PRId64 " %016" PRIx64 "\n", tick, hash_of(frame)) < 0) {
        refuse(path_, os::last_error());
    }
}

void HashLog::flush() {
    if (std::fflush(file_.get()) != 0) refuse(path_, os::last_error());
}

}  // namespace parlor
