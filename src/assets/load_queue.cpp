#include "assets/load_queue.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/target.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

constexpr int whole_percent = 100;
constexpr int most_load_threads = 64;

class RunningLoad final : public LoadContext {
public:
    RunningLoad(const FileSystem& files, LoadState& state) : files_(files), state_(state) {}

    const FileSystem& files() const override { return files_; }
    void report(float progress) override {
        state_.reported = std::clamp(math::round_to_int(progress * whole_percent), 0, whole_percent - 1);
    }

private:
    const FileSystem& files_;
    LoadState& state_;
};

/// What `body` throws, made to name the load. Empty if it throws nothing.
std::string failure_of(const std::string& name, FunctionRef<void()> body) {
    std::string message;
    try {
        body();
        return message;
    } catch (const std::exception& error) {
        message = error.what();
    } catch (...) {
        message = "it threw something that is not a std::exception";
    }
    return !message.empty() && message.find(name) != std::string::npos ? message : fmt::format("{}: {}", name, message);
}

}  // namespace

LoadQueue::LoadQueue(SharedFiles files, int threads) : files_(std::move(files)) {
    if (!files_) fail("a loader needs files, but was given a null pointer");
    if (threads < 0 || threads > most_load_threads) {
        fail("cannot load with {} threads; give 1 to {}, or 0 for automatic", threads, most_load_threads);
    }
    max_threads_ = threads > 0 ? threads : std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
    obstacle.raise(current_simulation(), "the game holds a Loader or Assets of its own");
}

std::shared_ptr<LoadState> LoadQueue::start(std::string_view name, std::unique_ptr<LoadJob> job) {
    guard.check("A background load");
    if (!files_) fail("{}: cannot be loaded, because the loader has closed", name);
    const SimulationScope side(own_side());
    if (!pending) pending = std::make_unique<Pending>();
    if (!busy()) pending->first_of_batch = pending->next_number;

    auto load = std::make_shared<LoadState>();
    load->queue = this;
    load->number = pending->next_number++;
    load->name = name;
    load->job = std::move(job);
    pending->loads[load->number] = load;
    hand_to_workers(*load);
    return load;
}

LoadState* LoadQueue::find(int number) const {
    if (!pending) return nullptr;
    const auto found = pending->loads.find(number);
    return found != pending->loads.end() ? found->second.get() : nullptr;
}

void LoadQueue::hand_to_workers(LoadState& load) {
    const DeviceScope device;
    if (has_threads && threads_.size() < std::min(max_threads_, pending->loads.size()))
        threads_.emplace_back([this] { work(); });
    if (heap() != nullptr) ++heap()->worker_jobs;
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(&load);
    has_work_.notify_one();
}

void LoadQueue::work() {
    for (std::unique_lock lock(mutex_);;) {
        has_work_.wait(lock, [this] { return is_ending_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        LoadState& load = *waiting_.front();
        waiting_.pop_front();
        lock.unlock();
        decode(load);
        lock.lock();
    }
}

void LoadQueue::decode(LoadState& load) {
    // What a load makes becomes part of the game, so snapshots must have it.
    const SimulationScope side(heap() != nullptr ? simulation : nullptr);
    RunningLoad running(*files_, load);
    std::string failure = failure_of(load.name, [&] { load.job->decode(running); });
    const std::scoped_lock lock(mutex_);
    load.failure = std::move(failure);
    load.is_decoded = true;
    if (heap() != nullptr) --heap()->worker_jobs;
    has_decoded_.notify_all();
}

void LoadQueue::await(LoadState& load) {
    const DeviceScope device;
    if (!has_threads && std::erase(waiting_, &load) > 0) decode(load);
    std::unique_lock lock(mutex_);
    // It goes next, so that the game waits no longer than it must.
    if (const auto place = std::ranges::find(waiting_, &load); place != waiting_.end()) {
        std::rotate(waiting_.begin(), place, place + 1);
    }
    has_decoded_.wait(lock, [&] { return load.is_decoded; });
}

void LoadQueue::wait_for_workers() {
    if (!pending) return;
    for (const auto& [number, load] : pending->loads) await(*load);
}

void LoadQueue::collect(std::vector<Event>& events, LoadPace pace) {
    if (!busy()) return;
    if (pace == LoadPace::one_a_tick) {
        LoadState& first = *pending->loads.begin()->second;
        await(first);
        events.emplace_back(LoadEvent{first.number, whole_percent, first.failure});
        return;
    }
    if (!has_threads && !waiting_.empty()) await(*waiting_.front());
    const std::scoped_lock lock(mutex_);
    for (const auto& [number, load] : pending->loads) {
        const int percent = load->is_decoded ? whole_percent : load->reported.load();
        if (percent != load->percent) events.emplace_back(LoadEvent{number, percent, load->failure});
    }
}

void LoadQueue::apply(const LoadEvent& event) {
    if (event.percent >= whole_percent) return settle(event.load, event.error);
    if (LoadState* load = find(event.load)) load->percent = std::max(event.percent, 0);
}

void LoadQueue::settle(int number, const std::string& error) {
    if (find(number) == nullptr) return;
    const SimulationScope side(own_side());
    await(*find(number));
    const std::shared_ptr<LoadState> load = std::move(pending->loads.extract(number).mapped());

    // A replay's error counts, though the file be good here: it is what the player met.
    std::string failure = error.empty() ? load->failure : error;
    const bool is_watched = load.use_count() > 1;
    if (failure.empty() && (is_watched || load->finishes_unwatched))
        failure = failure_of(load->name, [&] { load->value = load->job->finish(); });
    if (!failure.empty() && !is_watched) warn("{}", failure);
    load->error = std::move(failure);
    load->percent = whole_percent;
    load->queue = nullptr;
}

void LoadQueue::wait_for(int number) {
    LoadState* const load = find(number);
    if (load == nullptr) return;
    await(*load);
    settle(number, recall_error(number, load->failure));
}

void LoadQueue::wait_for_all() {
    while (busy()) wait_for(pending->loads.begin()->first);
}

void LoadQueue::settle_all() {
    while (busy()) settle(pending->loads.begin()->first);
}

void LoadQueue::end() {
    settle_all();
    const DeviceScope device;
    obstacle.lift();
    {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
    }
    has_work_.notify_all();
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
    files_.reset();
}

float LoadQueue::progress() const {
    if (!busy()) return 1;
    const double all = 1.0 * whole_percent * (pending->next_number - pending->first_of_batch);
    double left = 0;
    for (const auto& [number, load] : pending->loads) left += whole_percent - load->percent;
    return static_cast<float>(1 - left / all);
}

}  // namespace parlor::detail
