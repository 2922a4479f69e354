#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "core/ownership/simulation_references.hpp"
#include "core/ownership/snapshot_obstacle.hpp"
#include "parlor/assets/loader.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/input/event.hpp"

namespace parlor::detail {

struct LoadState {
    // What the game sees.
    LoadQueue* queue = nullptr;  ///< Null once it is ready.
    int percent = 0;
    std::string error{};
    const void* value = nullptr;

    int number = 0;
    std::string name{};
    std::unique_ptr<LoadJob> job{};
    bool finishes_unwatched = false;

    // What the worker has done. All but `reported` are under the queue's mutex.
    std::atomic<int> reported = 0;
    bool is_decoded = false;
    std::string failure{};
};

/// How soon loads are announced.
enum class LoadPace {
    as_they_end,
    one_a_tick,  ///< In their order, however long each takes: so that no result depends on timing.
};

/// The inside of a Loader. What workers do reaches the game only as events, so that a replay can hold it.
class LoadQueue {
public:
    /// The loads that are not ready yet. In an engine, they are part of the simulation.
    struct Pending {
        std::map<int, std::shared_ptr<LoadState>> loads;
        int next_number = 0;
        int first_of_batch = 0;
    };

    LoadQueue(SharedFiles files, int threads);
    LoadQueue(const LoadQueue&) = delete;
    LoadQueue& operator=(const LoadQueue&) = delete;
    ~LoadQueue() { end(); }

    static LoadQueue& of(Loader& loader) { return *loader.queue_; }

    std::shared_ptr<LoadState> start(std::string_view name, std::unique_ptr<LoadJob> job);
    void collect(std::vector<Event>& events, LoadPace pace);
    /// One that ends a load waits for it, if need be.
    void apply(const LoadEvent& event);
    /// Makes it ready because the game asks, between events.
    void wait_for(int number);
    void wait_for_all();
    void settle_all();
    /// Its last step is to run even if the game drops the future.
    static void finish_unwatched(const AnyFuture& future) { future.state_->finishes_unwatched = true; }
    void end();

    bool busy() const { return pending && !pending->loads.empty(); }
    float progress() const;
    /// Waits until the workers have decoded every load, and so have stopped changing the simulation's memory.
    void wait_for_workers();

    DrawGuard guard;
    /// Gives the error that a load has met which the game waited for. A replay gives the one that the player met.
    std::function<std::string(int number, const std::string& error)> recall_error = [](int, const std::string& error) {
        return error;
    };
    /// Set by an engine, which then makes the calls that `Loader::update` and `close` would.
    SimulationReferences* simulation = nullptr;
    /// Null until the first load. A restore puts this pointer back along with the memory that it points to.
    std::unique_ptr<Pending> pending;
    SnapshotObstacle obstacle;

private:
    /// Returns the side that the loads belong to.
    SimulationReferences* own_side() const { return simulation != nullptr ? simulation : current_simulation(); }
    SimulationHeap* heap() const { return simulation != nullptr ? simulation->heap : nullptr; }
    /// Returns null unless that load is pending.
    LoadState* find(int number) const;
    void hand_to_workers(LoadState& load);
    void work();
    void settle(int number, const std::string& error = "");
    void decode(LoadState& load);
    void await(LoadState& load);

    SharedFiles files_;
    std::size_t max_threads_;

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable has_decoded_;
    std::deque<LoadState*> waiting_;
    bool is_ending_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace parlor::detail
