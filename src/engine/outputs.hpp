#pragma once

#include <cstdint>
#include <filesystem>

#include "files/os.hpp"
#include "parlor/image/gif_writer.hpp"

namespace parlor {

struct Frame;

/// Throws now what writing the file later would. It changes no file, and leaves none behind.
void check_writable(const std::filesystem::path& path);

/// The file of --hashes. It is written as the game goes, so that a run which fails leaves its ticks so far.
class HashLog {
public:
    explicit HashLog(std::filesystem::path path);

    void add(std::int64_t tick, const Frame& frame);

private:
    std::filesystem::path path_;
    os::File file_;
};

/// The file of --gif. It takes a frame every few ticks, as many as viewers can show.
class GifLog {
public:
    /// It leaves out the ticks before `first_tick`.
    GifLog(const std::filesystem::path& path, int tick_rate, std::int64_t first_tick);

    /// Whether the frame after that many ticks is one to add.
    bool wants(std::int64_t ticks) const { return ticks - ticks_ >= ticks_per_frame_; }
    /// Whether any of that many ticks is not shown yet.
    bool is_behind(std::int64_t ticks) const { return ticks > ticks_ || is_empty_; }
    void add(std::int64_t ticks, const Image& frame);
    /// With no frames so far, the animation is one blank frame of that size.
    void finish(Size canvas);

private:
    GifWriter writer_;
    int tick_rate_;
    int ticks_per_frame_;
    std::int64_t ticks_;
    bool is_empty_ = true;
};

}  // namespace parlor
