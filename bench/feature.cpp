#include "feature.hpp"

#include <malloc.h>

#include <fstream>

namespace bench {
namespace {

/// A turn repeats its job until it has lasted this long.
constexpr double shortest_job_turn_ms = 8;

double heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Reads one of Linux's figures for this program's memory, in bytes.
double memory_figure(const std::string& name) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != name;) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes * 1024;
}

/// Returns the most that one run adds to the resident memory.
double peak_bytes_of(const Job& job) {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
    const double before = memory_figure("VmRSS:");
    job.run();
    return std::max(memory_figure("VmHWM:") - before, 0.0);
}

/// Returns the milliseconds for each run.
double time_turn_of(const Job& job, double (*clock)()) {
    const double start = clock();
    for (int runs = 0, batch = 1;; batch = runs) {
        for (int i = 0; i < batch; ++i, ++runs) job.run();
        if (const double elapsed = clock() - start; elapsed >= shortest_job_turn_ms) return elapsed / runs;
    }
}

}  // namespace

FeatureResult measure(const Feature& feature, int rounds) {
    FeatureResult result{feature};
    std::vector<Job> jobs;
    for (std::size_t i = 0; i < result.times.size(); ++i) {
        const double before = heap_bytes();
        const Job& job = jobs.emplace_back(feature.parlor(feature.sizes()[i]));
        time_turn_of(job, feature.clock);
        const double held = heap_bytes() - before;
        result.bytes[i] = job.bytes ? *job.bytes : held + peak_bytes_of(job);
    }
    jobs.emplace_back(feature.against(feature.large)).run();

    std::vector<std::vector<double>> turns(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) turns[i].push_back(time_turn_of(jobs[i], feature.clock));
    }
    for (std::size_t i = 0; i < result.times.size(); ++i) result.times[i].set_from(turns[i]);
    result.baseline.set_from(turns.back());
    return result;
}

}  // namespace bench
