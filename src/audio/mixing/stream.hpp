#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "audio/codecs/decoder.hpp"
#include "audio/playback.hpp"
#include "audio/source.hpp"

namespace parlor::detail::audio {

/// A window that slides along a Music's timeline. One thread decodes into it, and another reads from it.
class Stream {
public:
    Stream(SharedData<const Source> source, const Playback& playback);

    /// Does a little work, and returns false if it was full. A fault is logged, and silence follows it.
    bool fill();

    /// False if it has been decoded past the loop's end already.
    bool set_loop(bool loop);

    /// Whether it has all up to there. It may forget what is before `first`.
    bool has(std::int64_t first, std::int64_t end);
    void copy(int channel, std::int64_t first, int count, float* out) const;

private:
    /// Over a second: enough to get back to a loop's start in a file that must be decoded from the top.
    static constexpr std::int64_t capacity = 1 << 16;

    /// Returns how many frames it has made, which are none while it is on its way to a place.
    std::int64_t decode(std::int64_t frame, std::int64_t count, float* left, float* right);

    SharedData<const Source> source_;
    std::mutex decoding_;  ///< The thread that reads never takes it.
    Timeline timeline_;
    std::optional<Decoder> decoder_;
    bool has_failed_ = false;
    std::array<std::vector<float>, 2> planes_;
    std::atomic<std::int64_t> first_;
    std::atomic<std::int64_t> end_;
};

/// Keeps streams full, on a thread that starts with the first.
class Streamer {
public:
    Streamer() = default;
    Streamer(const Streamer&) = delete;
    Streamer& operator=(const Streamer&) = delete;
    ~Streamer();

    void add(std::weak_ptr<Stream> stream);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::weak_ptr<Stream>> added_;
    bool is_ending_ = false;
    std::thread thread_;
};

}  // namespace parlor::detail::audio
