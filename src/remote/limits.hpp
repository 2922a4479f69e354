// What a client may ask of a game. docs/input.md states these.
#pragma once

#include <algorithm>
#include <cstddef>

namespace parlor::remote {

inline constexpr std::size_t max_header_bytes = 16 << 10;
inline constexpr std::size_t max_message_bytes = 64 << 10;
inline constexpr std::size_t max_queued_output = 1 << 20;
inline constexpr std::size_t max_page_file_bytes = 16 << 20;
inline constexpr int max_message_depth = 32;
inline constexpr std::size_t max_names = 128;  ///< Of buttons and sticks together.
inline constexpr std::size_t max_name_bytes = 64;

inline constexpr std::size_t max_connections = 64;
/// However many phones are connected, there is room for so many requests.
inline constexpr std::size_t spare_connections = 8;
inline constexpr std::size_t max_tv_remotes = 16;

inline constexpr double request_seconds = 10;   ///< To send a request, and again to take its response.
inline constexpr double silence_seconds = 5;    ///< Then a phone's input is released.
inline constexpr int stall_seconds = 20;        ///< With not even an answer to a ping. Then it is dropped.
inline constexpr double tv_stay_seconds = 600;  ///< Then a silent remote leaves.
inline constexpr double tv_hold_seconds = 30;   ///< Then a key that had no keyup is released.

/// A budget that refills at a steady rate.
class RateLimit {
public:
    constexpr RateLimit(double per_second, double burst) : per_second_(per_second), burst_(burst), left_(burst) {}

    /// Spends `cost`, if there is that much.
    bool allows(double now, double cost = 1) {
        left_ = std::min(burst_, left_ + (now - last_) * per_second_);
        last_ = now;
        if (cost > left_) return false;
        left_ -= cost;
        return true;
    }

private:
    double per_second_;
    double burst_;
    double left_;
    double last_ = 0;
};

/// Of messages or requests; and apart from those, of the changes that they make.
inline constexpr RateLimit message_rate{500, 750};
inline constexpr RateLimit byte_rate{512 << 10, 1 << 20};

}  // namespace parlor::remote
