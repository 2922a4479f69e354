#include "core/profiler.hpp"

#include <chrono>
#include <mutex>
#include <set>
#include <string>

#include "core/ownership/sides.hpp"

namespace parlor {
namespace {

struct Profiling {
    std::mutex mutex;
    std::set<std::string, std::less<>> names;
    std::vector<Profiler*> profilers;
};

/// It is never destroyed, since another thread may end a zone while the program exits. Call it on the device side.
Profiling& profiling() {
    static Profiling& state = *new Profiling;
    return state;
}

std::int64_t nanoseconds_now() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

constinit std::atomic<int> detail::profilers_running = 0;

int profiled_thread() {
    static constinit std::atomic<int> threads = 0;
    thread_local const int number = ++threads;
    return number;
}

void ProfileZone::begin(std::string_view name) {
    const detail::DeviceScope device_side;
    const std::scoped_lock lock(profiling().mutex);
    auto& names = profiling().names;
    auto found = names.find(name);
    if (found == names.end()) found = names.emplace(names.size() < Profiler::most_names ? name : "other zones").first;
    name_ = found->c_str();
    start_ = nanoseconds_now();
}

void ProfileZone::end() const {
    const ZoneRecord record{name_, start_, nanoseconds_now(), profiled_thread()};
    const detail::DeviceScope device_side;
    const std::scoped_lock lock(profiling().mutex);
    for (Profiler* each : profiling().profilers) {
        if (each->waiting_.size() < Profiler::most_waiting) each->waiting_.push_back(record);
    }
}

Profiler::Profiler() {
    const detail::DeviceScope device_side;
    const std::scoped_lock lock(profiling().mutex);
    profiling().profilers.push_back(this);
    ++detail::profilers_running;
}

Profiler::~Profiler() {
    const std::scoped_lock lock(profiling().mutex);
    std::erase(profiling().profilers, this);
    --detail::profilers_running;
}

void Profiler::take(std::vector<ZoneRecord>& records) {
    records.clear();
    const std::scoped_lock lock(profiling().mutex);
    records.swap(waiting_);
}

}  // namespace parlor
