#include "audio/mixing/stream.hpp"

#include <algorithm>

#include "audio/mixing/resampler.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::detail::audio {
namespace {

constexpr std::int64_t frames_a_fill = 4096;
constexpr std::chrono::milliseconds streamer_rest{20};

}  // namespace

Stream::Stream(SharedData<const Source> source, const Playback& playback)
    : source_(std::move(source)),
      timeline_(playback.timeline),
      planes_{std::vector<float>(capacity), std::vector<float>(capacity)},
      first_(playback.position - Kernel::max_reach),
      end_(first_.load()) {}

bool Stream::set_loop(bool loop) {
    const std::scoped_lock lock(decoding_);
    const std::int64_t first = std::max<std::int64_t>(first_, 0);
    const std::int64_t frame = timeline_.run_at(first).frame;
    if (frame < 0 || frame + end_ - first > timeline_.loop_end) return false;
    timeline_.repeats = loop ? Timeline::forever : timeline_.repeats_before(first);
    return true;
}

bool Stream::fill() {
    const std::scoped_lock lock(decoding_);
    const std::int64_t end = end_.load(std::memory_order_relaxed);
    const std::int64_t room = first_.load(std::memory_order_acquire) + capacity - end;
    if (room < frames_a_fill) return false;
    const std::int64_t at = end & (capacity - 1);
    const Timeline::Run run = timeline_.run_at(end);
    std::int64_t count = std::min({run.count, frames_a_fill, capacity - at});
    for (std::vector<float>& plane : planes_) std::fill_n(plane.data() + at, count, 0.0f);
    try {
        if (run.frame >= 0 && !has_failed_)
            count = decode(run.frame, count, planes_[0].data() + at, planes_[1].data() + at);
    } catch (const std::exception& error) {
        warn("{}", error.what());
        has_failed_ = true;
        count = 0;
    }
    end_.store(end + count, std::memory_order_release);
    return true;
}

std::int64_t Stream::decode(std::int64_t frame, std::int64_t count, float* left, float* right) {
    if (!decoder_) decoder_.emplace(source_->open(), source_->name);
    if (decoder_->channels() != source_->channels || decoder_->sample_rate() != source_->sample_rate ||
        decoder_->frames().value_or(source_->frames) != source_->frames)
        fail("{}: it has changed since it was opened; play it again", source_->name);
    decoder_->seek_toward(frame);
    const std::int64_t gap = frame - decoder_->position();
    if (gap == 0) {
        decoder_->read(left, right, static_cast<std::size_t>(count));
        return count;
    }
    std::array<float, frames_a_fill> skipped{};
    const auto wanted = static_cast<std::size_t>(std::min(gap, frames_a_fill));
    // A file that is a little shorter than it declares ends in silence.
    return decoder_->read(skipped.data(), skipped.data(), wanted) < wanted ? count : 0;
}

bool Stream::has(std::int64_t first, std::int64_t end) {
    first_.store(first, std::memory_order_release);
    return end_.load(std::memory_order_acquire) >= end;
}

void Stream::copy(int channel, std::int64_t first, int count, float* out) const {
    const std::int64_t at = first & (capacity - 1);
    const std::int64_t before_edge = std::min<std::int64_t>(count, capacity - at);
    std::copy_n(planes_[channel].data(), count - before_edge,
                std::copy_n(planes_[channel].data() + at, before_edge, out));
}

Streamer::~Streamer() {
    if (!thread_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Streamer::add(std::weak_ptr<Stream> stream) {
    {
        const std::scoped_lock lock(mutex_);
        added_.push_back(std::move(stream));
    }
    changed_.notify_one();
    if (!thread_.joinable()) thread_ = std::thread([this] { run(); });
}

void Streamer::run() {
    std::vector<std::weak_ptr<Stream>> streams;
    for (bool is_busy = false;;) {
        {
            std::unique_lock lock(mutex_);
            if (!is_busy) changed_.wait_for(lock, streamer_rest, [this] { return is_ending_ || !added_.empty(); });
            if (is_ending_) return;
            streams.insert(streams.end(), added_.begin(), added_.end());
            added_.clear();
        }
        std::erase_if(streams, [](const std::weak_ptr<Stream>& each) { return each.expired(); });
        is_busy = false;
        for (const std::weak_ptr<Stream>& each : streams) {
            if (const std::shared_ptr<Stream> stream = each.lock(); stream && stream->fill()) is_busy = true;
        }
    }
}

}  // namespace parlor::detail::audio
