#pragma once

#include "audio/devices.hpp"
#include "audio/mixing/output.hpp"

namespace parlor::detail::audio {

/// Plays the ledger on the default device, whenever there is one.
class Speakers {
public:
    Speakers(Devices& devices, const Ledger& ledger, int buffer_frames)
        : devices_(devices), ledger_(ledger), buffer_frames_(buffer_frames) {}

    /// At the end of each tick. `now` is in seconds, by any clock.
    void follow(double now);
    /// Until the next `follow`, which takes up the voices where the ticks have left them.
    void hush() { device_ ? output_->hush() : void(); }

    std::optional<BusVolumes> fixed_volumes;  ///< As an Output's.

private:
    Devices& devices_;
    const Ledger& ledger_;
    int buffer_frames_;
    std::optional<double> next_try_;
    int failures_ = 0;
    std::optional<Output> output_;
    std::unique_ptr<Device> device_;  ///< After what its thread uses, so that it ends first.
};

}  // namespace parlor::detail::audio
