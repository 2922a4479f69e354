#include "audio/playback.hpp"

#include <algorithm>
#include <cmath>

#include "parlor/audio/sound.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail::audio {

std::int64_t frames_in(float seconds) { return std::llround(double{seconds} * mix_rate); }

std::int64_t Timeline::repeats_before(std::int64_t position) const {
    return position < loop_end ? 0 : std::min(repeats, (position - loop_start) / (loop_end - loop_start));
}

Timeline::Run Timeline::run_at(std::int64_t position) const {
    if (position < 0) return {-1, -position};
    const std::int64_t done = repeats_before(position);
    const std::int64_t frame = position - done * (loop_end - loop_start);
    if (frame >= frames) return {-1, forever};
    return {frame, (done < repeats ? loop_end : frames) - frame};
}

std::uint64_t Playback::step() const {
    return static_cast<std::uint64_t>(std::min(rate_ratio * ramps[pitch].value(), double{max_step}) * whole_frame);
}

void Playback::advance(int count) {
    if (is_halted()) return;
    const std::uint64_t travel = fraction + step() * count;
    position += static_cast<std::int64_t>(travel / whole_frame);
    fraction = static_cast<std::uint32_t>(travel);
    for (Ramp& ramp : ramps) ramp.advance(count);
}

void Playback::advance_in_blocks(std::int64_t count) {
    for (; count > 0; count -= block_frames) advance(static_cast<int>(std::min<std::int64_t>(count, block_frames)));
}

void Playback::set_loop(bool loop) {
    const std::int64_t done = timeline.repeats_before(position);
    const bool is_past_loop = position - done * (timeline.loop_end - timeline.loop_start) >= timeline.loop_end;
    timeline.repeats = loop && !is_past_loop ? Timeline::forever : done;
}

bool Playback::has_ended() const {
    return ramps[fade].has_reached(0) || (timeline.repeats != Timeline::forever && timeline.run_at(position).frame < 0);
}

float Playback::gain() const {
    const float faded = ramps[fade].value();
    return ramps[volume].value() * (is_music && faded < 1 ? math::sin(faded * math::pi / 2) : faded) *
           ramps[gate].value() * ramps[place_gain].value();
}

}  // namespace parlor::detail::audio
