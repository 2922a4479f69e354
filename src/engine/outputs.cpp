#include "engine/outputs.hpp"

#define XXH_STATIC_LINKING_ONLY  // For a state on the stack.
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>

#include "files/draft.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr int most_gif_frames_per_second = 50;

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
    if (fs::is_directory(path, ignored)) refuse_write(path, std::make_error_code(std::errc::is_a_directory));
    if (fs::exists(path, ignored)) {
        // It is not opened: the reader of a pipe would take that for the whole output.
        if (!os::is_writable(path)) refuse_write(path, os::last_error());
    } else if (!fs::is_symlink(path, ignored)) {
        if (!os::open(path, "wbx")) refuse_write(path, os::last_error());
        fs::remove(path, ignored);
    }
}

HashLog::HashLog(fs::path path) : path_(std::move(path)), file_(os::open(path_, "wb")) {
    if (!file_) refuse_write(path_, os::last_error());
}

void HashLog::add(std::int64_t tick, const Frame& frame) {
    std::fprintf(file_.get(), "%" PRId64 " %016" PRIx64 "\n", tick, hash_of(frame));
    // Each line is flushed, so that a crash loses none.
    if (std::fflush(file_.get()) != 0) refuse_write(path_, os::last_error());
}

GifLog::GifLog(const fs::path& path, int tick_rate, std::int64_t first_tick)
    : writer_(path),
      tick_rate_(tick_rate),
      ticks_per_frame_((tick_rate + most_gif_frames_per_second - 1) / most_gif_frames_per_second),
      ticks_(first_tick) {}

void GifLog::add(std::int64_t ticks, const Image& frame) {
    writer_.add(frame, static_cast<double>(std::max<std::int64_t>(ticks - ticks_, 0)) / tick_rate_);
    ticks_ = ticks;
    is_empty_ = false;
}

void GifLog::finish(Size canvas) {
    if (is_empty_) add(ticks_, Image(canvas.w, canvas.h));
    writer_.finish();
}

}  // namespace parlor
