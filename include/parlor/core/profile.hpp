#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

namespace parlor {

namespace detail {
/// How many profilers are collecting zones.
extern constinit std::atomic<int> profilers_running;
}  // namespace detail

/// Times the rest of its scope under a name, for F3 and `--profile`. Zones nest, and work on any thread, in `update`
/// and in `draw`. They never change the game. While no profiler runs, a zone only tests one flag.
///
///     const ProfileZone zone("pathfinding");
class ProfileZone {
public:
    /// Starts to time a zone with that name, which the profiler copies.
    [[nodiscard]] explicit ProfileZone(std::string_view name) {
        if (detail::profilers_running.load(std::memory_order_relaxed) > 0) [[unlikely]]
            begin(name);
    }
    ProfileZone(const ProfileZone&) = delete;
    ProfileZone& operator=(const ProfileZone&) = delete;
    ~ProfileZone() {
        if (name_ != nullptr) [[unlikely]]
            end();
    }

private:
    void begin(std::string_view name);
    void end() const;

    const char* name_ = nullptr;
    std::int64_t start_ = 0;
};

}  // namespace parlor
