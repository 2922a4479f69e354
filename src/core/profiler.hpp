#pragma once

#include <cstdint>
#include <vector>

#include "parlor/core/profile.hpp"

namespace parlor {

/// One run of a ProfileZone. Its times are nanoseconds since some fixed moment.
struct ZoneRecord {
    const char* name = nullptr;  ///< Equal names have one address, and last as long as the program.
    std::int64_t start = 0;
    std::int64_t end = 0;
    int thread = 0;
};

/// Returns the number that the calling thread has in records.
int profiled_thread();

/// While one lives, it collects the zones that end on all threads.
class Profiler {
public:
    /// Zones are dropped while this many wait to be taken.
    static constexpr std::size_t most_waiting = 1 << 20;
    /// Zones with any further names are called "other zones".
    static constexpr std::size_t most_names = 10'000;

    Profiler();
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;
    ~Profiler();

    /// Replaces `records` with the zones that have ended since the last call, in the order of their ends.
    void take(std::vector<ZoneRecord>& records);

private:
    friend ProfileZone;

    std::vector<ZoneRecord> waiting_;
};

}  // namespace parlor
