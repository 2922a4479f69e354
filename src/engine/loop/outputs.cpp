#include "engine/loop/outputs.hpp"

#define XXH_STATIC_LINKING_ONLY  // For a state on the stack.
#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "parlor/gfx/graphics.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr int most_gif_frames_per_second = 50;

}  // namespace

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

void check_writable(const fs::path& path) {
    if (is_replaceable(path)) return Draft(path).discard();
    // A pipe is not opened: its reader would take that for the whole output.
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) refuse_write(path, std::make_error_code(std::errc::is_a_directory));
    if (!os::is_writable(path)) refuse_write(path, os::last_error());
}

void HashLog::add(std::int64_t tick, std::uint64_t hash) {
    std::array<char, 40> line{};
    const char* end = fmt::format_to(line.data(), "{} {:016x}\n", tick, hash);
    draft_.append({line.data(), static_cast<std::size_t>(end - line.data())});
}

GifLog::GifLog(const fs::path& path, int tick_rate, std::int64_t first_tick, Size canvas)
    : writer_(path),
      canvas_(canvas),
      tick_rate_(tick_rate),
      ticks_per_frame_((tick_rate + most_gif_frames_per_second - 1) / most_gif_frames_per_second),
      ticks_(first_tick) {}

void GifLog::add(std::int64_t ticks, const Image& frame) {
    writer_.add(frame, static_cast<double>(std::max<std::int64_t>(ticks - ticks_, 0)) / tick_rate_);
    ticks_ = ticks;
    is_empty_ = false;
}

void GifLog::finish() {
    if (is_empty_) add(ticks_, Image(canvas_.w, canvas_.h));
    writer_.finish();
}

}  // namespace parlor
