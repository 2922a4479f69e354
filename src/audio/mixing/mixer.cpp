#include "audio/mixing/mixer.hpp"

#include <algorithm>

#include "parlor/core/math.hpp"

namespace parlor::detail::audio {
namespace {

constexpr int window_frames = block_frames * max_step + 2 * Kernel::max_reach;
/// For a tick that changes everything about every voice, twice.
constexpr int commands_a_slot = Playback::param_count + 3;

/// The whole block, whatever part of it is wanted: with a fixed count, the compiler makes it SIMD.
void add_with_gain(const float* __restrict samples, float from, float slope, float* __restrict sum) {
    for (int frame = 0; frame < block_frames; ++frame)
        sum[frame] += samples[frame] * (from + slope * static_cast<float>(frame));
}

}  // namespace

Mixer::Mixer(int slot_count, const Kernels& kernels, bool waits_for_streams)
    : slots(slot_count),
      commands(static_cast<std::size_t>(slot_count) * commands_a_slot),
      kernels_(kernels),
      waits_for_streams_(waits_for_streams),
      windows_(2 * window_frames) {
    playing_.reserve(slot_count);
}

void Mixer::obey(const Command& command) {
    using Kind = Command::Kind;
    Slot& slot = slots[command.slot];
    if (command.kind == Kind::start) return playing_.push_back({&slot});
    if (command.kind == Kind::aim_bus || command.kind == Kind::duck) return obey_for_bus(command);
    // A slot that is not playing has ended since the game looked, and may be the game's again.
    for (const Playing& each : playing_) {
        if (each.slot != &slot && command.kind != Kind::cut_all) continue;
        Playback& playback = each.slot->playback;
        if (command.kind == Kind::aim) playback.ramps[command.which].aim(command.target, command.frames);
        if (command.kind == Kind::loop) playback.set_loop(command.target != 0);
        if (command.kind == Kind::cut || command.kind == Kind::cut_all) each.slot->presence.aim(0, declick_frames);
    }
}

void Mixer::obey_for_bus(const Command& command) {
    BusMix& bus = buses_[static_cast<std::size_t>(command.bus)];
    if (command.kind == Command::Kind::duck) return bus.ducker.set(command.ducking);
    if (command.which == bus_volume) return bus.volume.aim(command.target, command.frames);
    (command.which == bus_low_pass ? bus.low_pass : bus.high_pass).aim(command.target, command.frames);
}

void Mixer::render(std::span<float> stereo) {
    commands.drain([this](const Command& command) { obey(command); });
    for (std::span<float> rest = stereo; !rest.empty();) {
        const auto count = static_cast<int>(std::min<std::size_t>(rest.size() / 2, block_frames));
        mix_block(count);
        for (int frame = 0; frame < count; ++frame) {
            rest[2 * frame] = buses_[0].sum[0][frame];
            rest[2 * frame + 1] = buses_[0].sum[1][frame];
        }
        rest = rest.subspan(2 * count);
    }
    limiter_.process(stereo);
}

std::array<float, bus_count> Mixer::bus_gains() const {
    const float master = buses_[0].volume.value();
    const auto gain_of = [master](const BusMix& bus) { return master * bus.volume.value() * bus.ducker.gain(); };
    return {master, gain_of(buses_[1]), gain_of(buses_[2])};
}

std::array<float, 2> Mixer::gains_of(Playing& voice, const std::array<float, bus_count>& buses) const {
    const Playback& playback = voice.slot->playback;
    const float pan =
        math::clamp(playback.ramps[Playback::pan].value() + playback.ramps[Playback::place_pan].value(), -1, 1);
    if (pan != voice.pan) {
        const auto share = [&](float toward) { return math::sin((1 + toward) * math::pi / 4); };
        // Stereo in the middle is left as it is.
        const float scale = voice.slot->source->channels == 2 ? share(0) : 1;
        voice.pan = pan;
        voice.shares = {share(-pan) / scale, share(pan) / scale};
    }
    const float gain = playback.gain() * voice.slot->presence.value() * buses[static_cast<std::size_t>(playback.bus)];
    return {gain * voice.shares[0], gain * voice.shares[1]};
}

void Mixer::mix_block(int count) {
    const std::array<float, bus_count> buses_before = bus_gains();
    for (BusMix& bus : buses_) {
        bus.sum = {};
        bus.volume.advance(count);
        bus.ducker.advance(count);
    }
    const std::array<float, bus_count> buses_after = bus_gains();

    std::erase_if(playing_, [&](Playing& voice) {
        Slot& slot = *voice.slot;
        const std::array<float, 2> from = gains_of(voice, buses_before);
        const bool has_samples = !slot.playback.is_halted() && read(slot, count);
        // A stream that has kept it waiting comes in gently.
        if (!has_samples && slot.presence.to == 1 && slot.playback.position > 0)
            slot.presence = {0, 1, 0, declick_frames};
        if (has_samples || slot.presence.to == 0) slot.presence.advance(count);
        if (has_samples) {
            slot.playback.advance(count);
            const std::array<float, 2> to = gains_of(voice, buses_after);
            BusMix& bus = buses_[static_cast<std::size_t>(slot.playback.bus)];
            StereoBlock& sum = bus.is_filtered() ? bus.sum : buses_[0].sum;
            for (const int side : {0, 1}) {
                add_with_gain(voice_[side % slot.source->channels].data(), from[side],
                              (to[side] - from[side]) / static_cast<float>(count), sum[side].data());
            }
            report_peak(slot, count);
        }
        if (!slot.playback.has_ended() && !slot.presence.has_reached(0)) return false;
        slot.is_busy.store(false, std::memory_order_release);
        return true;
    });
    filter_buses(count);
}

void Mixer::report_peak(const Slot& slot, int count) {
    const Bus source = slot.playback.bus;
    for (BusMix& bus : buses_) {
        if (!bus.ducker.listens_to(source)) continue;
        float peak = 0;
        for (int side = 0; side < slot.source->channels; ++side) {
            for (int frame = 0; frame < count; ++frame) peak = std::max(peak, math::abs(voice_[side][frame]));
        }
        // The master's volume is left out, so that a player who turns it down hears the same mix.
        const float volume = source == Bus::master ? 1 : buses_[static_cast<std::size_t>(source)].volume.value();
        bus.ducker.add_peak(peak * slot.playback.gain() * slot.presence.value() * volume);
    }
}

void Mixer::filter_buses(int count) {
    const auto filter = [count](BusMix& bus) {
        bus.low_pass.process(bus.sum, count);
        bus.high_pass.process(bus.sum, count);
    };
    BusMix& master = buses_[0];
    for (BusMix& bus : std::span(buses_).subspan(1)) {
        if (!bus.is_filtered()) continue;
        filter(bus);
        for (const int side : {0, 1}) add_with_gain(bus.sum[side].data(), 1, 0, master.sum[side].data());
    }
    filter(master);
}

bool Mixer::read(const Slot& slot, int count) {
    const Playback& playback = slot.playback;
    const std::uint64_t step = playback.step();
    const Kernel& kernel = kernels_.for_step(step);
    const int padded = (count + 3) / 4 * 4;
    const std::int64_t first = playback.position - (kernel.reach() - 1);
    const int span = static_cast<int>((playback.fraction + step * (padded - 1)) / whole_frame) + 2 * kernel.reach();
    while (slot.stream != nullptr && !slot.stream->has(playback.position - Kernel::max_reach, first + span)) {
        if (!waits_for_streams_) return false;
        slot.stream->fill();
    }
    std::array<Kernel::Channel, 2> both{};
    const std::span channels = std::span(both).first(slot.source->channels);
    for (int at = 0; at < slot.source->channels; ++at)
        channels[at] = {window_of(slot, at, first, span), voice_[at].data()};
    if (step != whole_frame || playback.fraction != 0) {
        kernel.resample(channels, playback.fraction, step, count);
    } else {
        for (const Kernel::Channel& each : channels) std::copy_n(each.source + kernel.reach() - 1, count, each.out);
    }
    return true;
}

const float* Mixer::window_of(const Slot& slot, int channel, std::int64_t first, int count) {
    float* window = windows_.data() + channel * window_frames;
    if (slot.stream != nullptr) {
        slot.stream->copy(channel, first, count, window);
        return window;
    }
    const float* samples = slot.source->planes[channel].data();
    for (std::int64_t done = 0; done < count;) {
        const Timeline::Run run = slot.playback.timeline.run_at(first + done);
        if (done == 0 && run.frame >= 0 && run.count >= count) return samples + run.frame;
        const std::int64_t part = std::min(run.count, count - done);
        run.frame < 0 ? std::fill_n(window + done, part, 0.0f) : std::copy_n(samples + run.frame, part, window + done);
        done += part;
    }
    return window;
}

}  // namespace parlor::detail::audio
