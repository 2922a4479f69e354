#pragma once

#include <map>

#include "core/profiler.hpp"
#include "engine/loop/outputs.hpp"

namespace parlor {

/// The file of --profile, in Chrome's trace event format. The thread that makes it is named as the game's.
class TraceLog final : public RunLog {
public:
    /// That many make about 400 MB, which Perfetto still opens. Later zones are left out, with a warning.
    static constexpr std::int64_t most_zones = 5'000'000;

    explicit TraceLog(std::filesystem::path path);

    /// Writes the zones that have ended since the last call.
    void add_zones();
    void finish() override;

private:
    void on_crash(std::string_view cause) override;

    Draft draft_;
    std::optional<Profiler> profiler_{std::in_place};
    std::vector<ZoneRecord> records_;
    std::map<const char*, std::string> quoted_names_;
    std::int64_t zones_ = 0;
    CrashWatch crash_watch_{*this};
};

}  // namespace parlor
