#pragma once

#include <deque>

#include "audio/mixing/bus_filter.hpp"
#include "audio/mixing/ducker.hpp"
#include "audio/mixing/limiter.hpp"
#include "audio/mixing/queue.hpp"
#include "audio/mixing/resampler.hpp"
#include "audio/mixing/stream.hpp"
#include "audio/playback.hpp"

namespace parlor::detail::audio {

inline constexpr std::size_t bus_count = 3;

/// The numbers of a bus that can be faded. A filter's is its depth.
enum BusParam : std::uint8_t { bus_volume, bus_low_pass, bus_high_pass, bus_param_count };

/// Turns voices into samples. `render` may be on a device's thread: it never allocates, frees, locks or reads a file,
/// unless it was made to wait for its streams.
class Mixer {
public:
    /// The game's thread fills one that is not busy, marks it, and sends `start`. It is then the mixer's until that
    /// clears the mark, and all that it points to must last as long.
    struct Slot {
        Playback playback{};
        const Source* source = nullptr;
        Stream* stream = nullptr;
        Ramp presence{};  ///< For when it is cut into or out of the mix, as the game knows nothing of.
        std::atomic<bool> is_busy = false;
    };

    struct Command {
        enum class Kind : std::uint8_t { start, aim, loop, cut, cut_all, aim_bus, duck };

        Kind kind{};
        std::uint8_t which = 0;  ///< The Playback::Param or the BusParam.
        int slot = 0;
        float target = 0;
        std::int64_t frames = 0;
        Bus bus{};
        std::optional<Ducking> ducking{};
    };

    Mixer(int slot_count, const Kernels& kernels, bool waits_for_streams);

    void render(std::span<float> stereo);

    std::deque<Slot> slots;
    Queue<Command> commands;

private:
    struct Playing {
        Slot* slot;
        float pan = 2;  ///< For which `shares` were worked out.
        std::array<float, 2> shares{};
    };

    struct BusMix {
        bool is_filtered() const { return !low_pass.is_off() || !high_pass.is_off(); }

        Ramp volume = Ramp::at(1);
        BusFilter low_pass{BusFilter::Kind::low_pass};
        BusFilter high_pass{BusFilter::Kind::high_pass};
        Ducker ducker;
        /// The master's holds the whole mix. Another bus's holds its voices, but only while it is filtered.
        StereoBlock sum{};
    };

    void obey(const Command& command);
    void obey_for_bus(const Command& command);
    std::array<float, 2> gains_of(Playing& voice, const std::array<float, bus_count>& buses) const;
    std::array<float, bus_count> bus_gains() const;
    void mix_block(int count);
    /// Tells the duckers that listen to a voice's bus how loud `voice_` is.
    void report_peak(const Slot& slot, int count);
    /// Runs each bus's filters, and leaves the result in the master's sum.
    void filter_buses(int count);
    /// Into `voice_`. False if its stream has not got that far.
    bool read(const Slot& slot, int count);
    const float* window_of(const Slot& slot, int channel, std::int64_t first, int count);

    const Kernels& kernels_;
    bool waits_for_streams_;
    std::vector<Playing> playing_;
    std::array<BusMix, bus_count> buses_;
    std::vector<float> windows_;  ///< For each channel, where its source is put together if it is in pieces.
    StereoBlock voice_{};
    Limiter limiter_;
};

}  // namespace parlor::detail::audio
