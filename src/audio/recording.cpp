#include "parlor/audio/recording.hpp"

#include "audio/recorder.hpp"
#include "core/log.hpp"

namespace parlor {
namespace {

void stop_unwatched(const std::shared_ptr<detail::audio::Recorder>& recorder) noexcept try {
    if (!recorder) return;
    recorder->close();
    recorder->take_result();
} catch (const std::exception& error) {
    warn("{}", error.what());
}

}  // namespace

Recording::Recording(Recording&& other) noexcept = default;
Recording::~Recording() { stop_unwatched(recorder_); }

Recording& Recording::operator=(Recording&& other) noexcept {
    if (this != &other) stop_unwatched(std::exchange(recorder_, std::move(other.recorder_)));
    return *this;
}

bool Recording::is_recording() const { return recorder_ && recorder_->owner() != nullptr; }
float Recording::seconds() const { return recorder_ ? static_cast<float>(recorder_->frames) / mix_rate : 0; }
float Recording::level() const { return recorder_ ? recorder_->level : 0; }
std::int64_t Recording::dropped() const { return recorder_ ? recorder_->dropped : 0; }
bool Recording::is_lost() const { return recorder_ && recorder_->is_lost; }

Sound Recording::stop() {
    if (!recorder_) return {};
    if (is_recording()) recorder_->owner()->check_may_change("Recording::stop");
    recorder_->close();
    return recorder_->take_result();
}

}  // namespace parlor
