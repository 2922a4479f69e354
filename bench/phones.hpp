#pragma once

namespace bench {

/// What a room full of phones costs a game that runs in real time. Times are of the game's thread, for one tick.
struct PhonesResult {
    int phones = 0;
    int messages_a_second = 0;  ///< From each.
    int presses_sent = 0;
    int presses_seen = 0;
    double mean_ms = 0;
    double p99_ms = 0;
    double idle_mean_ms = 0;  ///< The same game with no port open.
};

/// Takes two seconds for each round.
PhonesResult measure_phones(int rounds);

}  // namespace bench
