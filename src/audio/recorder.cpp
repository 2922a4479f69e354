#include "audio/recorder.hpp"

#include "core/ownership/sides.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor {
namespace detail::audio {
namespace {

constexpr std::size_t queue_frames = 10 * mix_rate;
constexpr float usual_buffer_seconds = 30;
constexpr const char* open_recording = "a Recording has a microphone, a file or a stream open";

/// What a tick has heard, as replays hold it: "FRAMES DROPPED IS_LOST " and the samples, or, without the sound,
/// "FRAMES DROPPED IS_LOST:PEAK ".
struct Report {
    std::array<std::int64_t, 3> numbers{};
    std::int32_t peak = 0;
    std::string_view samples{};
};

Report report_in(std::string_view text) {
    Report report;
    for (std::int64_t& number : report.numbers) {
        const std::size_t end = std::min(text.find(' '), text.size());
        const char* first = text.data();
        const char* last = first + end;
        const char* colon = std::from_chars(first, last, number).ptr;
        if (colon != last) std::from_chars(colon + 1, last, report.peak);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    report.samples = text;
    return report;
}

void stop_unwatched(const std::shared_ptr<Recorder>& recorder) noexcept try {
    if (!recorder) return;
    recorder->close();
    recorder->take_result();
} catch (const std::exception& error) {
    warn("{}", error.what());
}

}  // namespace

Recorder::Recorder(Owner& owner, const RecordOptions& options, Sound stand_in)
    : owner_(&owner), options_(options), stand_in_(std::move(stand_in)), queue_(queue_frames) {
    if (!stand_in_.empty()) return;
    obstacle_.raise(current_simulation(), open_recording);
    const auto take = [this](std::span<const std::int16_t> samples) {
        const std::size_t count = std::min(samples.size(), queue_.room());
        for (const std::int16_t sample : samples.first(count)) queue_.push(sample);
        queue_.publish();
        overflow_ += static_cast<std::int64_t>(samples.size() - count);
    };
    owner.ask("open microphone", [&] {
        if (owner.devices() == nullptr) fail("there is no microphone without a window; a test can use set_microphone");
        device_ = owner.devices()->open_microphone(take);
        if (!device_) fail("there is no microphone, or this program may not use it");
        return std::string();
    });
}

void Recorder::write_to(std::ostream& stream) {
    is_buffer_ = false;
    obstacle_.raise(current_simulation(), open_recording);
    stream_ = &stream;
}

void Recorder::write_to(const std::filesystem::path& file) {
    is_buffer_ = false;
    obstacle_.raise(current_simulation(), open_recording);
    owner_->ask("record to a file", [&] {
        if (owner_->is_replaying()) return std::string();
        file_.emplace(file, 1, mix_rate);
        // With no older file to protect, the take itself is what must survive a crash.
        if (std::error_code ignored; !std::filesystem::exists(file, ignored)) file_->publish();
        return std::string();
    });
}

std::string Recorder::hear(std::int64_t tick_frames) {
    int peak = 0;
    const auto add = [&](std::int16_t sample) {
        peak = std::max(peak, std::abs(int{sample}));
        heard_ += {static_cast<char>(sample), static_cast<char>(sample >> 8)};
    };
    const bool is_gone = stand_in_.empty() && (!device_ || !device_->is_working());
    queue_.drain(add);
    for (const std::span<const float> samples = stand_in_.samples(); !samples.empty() && tick_frames-- > 0;
         ++stand_in_position_)
        add(to_16_bits(stand_in_position_ < samples.size() ? samples[stand_in_position_] : 0));
    return fmt::format("{} {} {:d}{}", heard_.size() / 2, overflow_.exchange(0), is_gone,
                       options_.in_replays ? " " + heard_ : fmt::format(":{} ", peak));
}

void Recorder::collect(std::int64_t tick_frames) {
    if (owner_ == nullptr) return;
    heard_.clear();
    const auto outside = [&] { return hear(tick_frames); };
    const std::string text = stand_in_.empty() ? owner_->ask("microphone", outside) : outside();
    const auto [numbers, peak, samples] = report_in(text);
    const auto [count, missed, is_gone] = numbers;
    if (heard_.empty()) heard_ = samples;
    heard_.resize(2 * static_cast<std::size_t>(
                          std::clamp<std::int64_t>(count, 0, std::max<std::int64_t>(queue_frames, tick_frames))));

    if (missed > 0 && dropped == 0) warn("a recording has dropped samples, because the game stopped ticking");
    dropped += std::clamp<std::int64_t>(missed, 0, std::int64_t{1} << 40);
    is_lost = is_gone != 0;
    if (is_lost) warn("a recording has lost its microphone");
    try {
        keep(heard_);
        if (owner_ != nullptr && peak > 0) level = std::min(static_cast<float>(peak) * from_16_bits(1), 1.0f);
    } catch (const std::exception& error) {
        fault_ = error.what();
    }
    if (is_lost || !fault_.empty()) release();
}

void Recorder::keep(std::string_view bytes) {
    const float cap = options_.max_seconds.value_or(is_buffer_ ? usual_buffer_seconds : 1e9f);
    const std::int64_t room = std::llround(double{cap} * mix_rate) - frames;
    if (!is_buffer_) buffer_.clear();
    const std::int64_t count = std::min<std::int64_t>(std::ssize(bytes) / 2, room);
    if (count > 0) level = 0;
    for (std::ptrdiff_t frame = 0; frame < count; ++frame) {
        buffer_.push_back(
            from_16_bits(static_cast<std::int16_t>((bytes[2 * frame] & 0xff) | (bytes[2 * frame + 1] & 0xff) << 8)));
        level = std::max(level, std::abs(buffer_.back()));
    }
    bytes = bytes.substr(0, 2 * static_cast<std::size_t>(count));
    if (file_) file_->add(buffer_);
    if (stream_ != nullptr && !stream_->write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush())
        fail("a recording's stream has failed, after {} frames", frames);
    frames += count;
    if (count == room) release();
}

void Recorder::close() {
    collect(0);
    release();
}

void Recorder::release() {
    if (!is_buffer_) buffer_ = {};
    device_.reset();
    try {
        if (file_) file_->finish();
    } catch (const Error& error) {
        if (fault_.empty()) fault_ = error.what();
    }
    file_.reset();
    stream_ = nullptr;
    owner_ = nullptr;
    obstacle_.lift();
    level = 0;
}

Sound Recorder::take_result() {
    if (!fault_.empty()) throw Error(std::exchange(fault_, {}));
    return Sound(std::exchange(buffer_, {}));
}

}  // namespace detail::audio

Recording::Recording(Recording&& other) noexcept = default;
Recording::~Recording() { detail::audio::stop_unwatched(recorder_); }

Recording& Recording::operator=(Recording&& other) noexcept {
    if (this != &other) detail::audio::stop_unwatched(std::exchange(recorder_, std::move(other.recorder_)));
    return *this;
}

bool Recording::is_recording() const { return recorder_ && recorder_->owner() != nullptr; }
float Recording::seconds() const { return recorder_ ? static_cast<float>(recorder_->frames) / mix_rate : 0; }
float Recording::level() const { return recorder_ ? recorder_->level : 0; }
std::int64_t Recording::dropped() const { return recorder_ ? recorder_->dropped : 0; }
bool Recording::is_lost() const { return recorder_ && recorder_->is_lost; }

Sound Recording::stop() {
    if (!recorder_) return {};
    if (is_recording()) recorder_->guard.check("Recording::stop");
    recorder_->close();
    return recorder_->take_result();
}

}  // namespace parlor
