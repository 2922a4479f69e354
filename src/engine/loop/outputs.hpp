#pragma once

#include <cstdint>
#include <filesystem>

#include "audio/codecs/wav_writer.hpp"
#include "files/draft.hpp"
#include "parlor/image/gif_writer.hpp"
#include "platform/system/crash.hpp"

namespace parlor {

struct Frame;

/// Throws now what writing the file later would. It changes no file, and leaves none behind.
void check_writable(const std::filesystem::path& path);

/// XXH64 of the width and the height, each as four bytes with the low one first, and then of the rows.
std::uint64_t hash_of(const Frame& frame);

/// A file that a run writes as it goes. The older file of that name is replaced by `finish`, or by a crash once there
/// is something to keep. A log that is destroyed before either leaves the older file as it is.
class RunLog : public CrashListener {
public:
    RunLog() = default;
    RunLog(const RunLog&) = delete;
    RunLog& operator=(const RunLog&) = delete;
    virtual ~RunLog() = default;

    virtual void finish() = 0;
};

/// Lines of a tick and 16 hexadecimal digits, as in the file of --hashes.
class HashLog final : public RunLog {
public:
    explicit HashLog(std::filesystem::path path) : draft_(std::move(path)) {}

    void add(std::int64_t tick, std::uint64_t hash);
    void finish() override { draft_.commit(); }

private:
    void on_crash(std::string_view /*cause*/) override { draft_.commit_in_crash(""); }

    Draft draft_;
    CrashWatch crash_watch_{*this};
};

/// The file of --wav.
class WavLog final : public RunLog {
public:
    explicit WavLog(std::filesystem::path path) : writer_(std::move(path), 2, mix_rate) {}

    /// Takes stereo samples, with those of each frame together.
    void add(std::span<const float> samples) { writer_.add(samples); }
    void finish() override { writer_.finish(); }

private:
    void on_crash(std::string_view /*cause*/) override { writer_.finish_in_crash(); }

    detail::audio::WavWriter writer_;
    CrashWatch crash_watch_{*this};
};

/// The file of --gif. It takes a frame every few ticks, as many as viewers can show.
class GifLog final : public RunLog {
public:
    /// It leaves out the ticks before `first_tick`. With no frames, the animation is one blank frame of `canvas`.
    GifLog(const std::filesystem::path& path, int tick_rate, std::int64_t first_tick, Size canvas);
    ~GifLog() override { writer_.discard(); }

    /// Whether the frame after that many ticks is one to add.
    bool wants(std::int64_t ticks) const { return ticks - ticks_ >= ticks_per_frame_; }
    /// Whether any of that many ticks is not shown yet.
    bool is_behind(std::int64_t ticks) const { return ticks > ticks_ || is_empty_; }
    void add(std::int64_t ticks, const Image& frame);
    void finish() override;

private:
    void on_crash(std::string_view /*cause*/) override { writer_.finish_in_crash(); }

    GifWriter writer_;
    Size canvas_;
    int tick_rate_;
    int ticks_per_frame_;
    std::int64_t ticks_;
    bool is_empty_ = true;
    CrashWatch crash_watch_{*this};
};

}  // namespace parlor
