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
}

std::shared_ptr<LoadState> LoadQueue::start(std::string_view name, std::unique_ptr<LoadJob> job) {
    guard.check("A background load");
    if (!files_) fail("{}: cannot be loaded, because the loader has closed", name);
    if (has_threads && threads_.size() < std::min(max_threads_, pending_.size() + 1))
        threads_.emplace_back([this] { work(); });
    if (pending_.empty()) first_of_batch_ = next_number_;

    auto load = std::make_shared<LoadState>();
    load->queue = this;
    load->number = next_number_++;
    load->name = name;
    load->job = std::move(job);
    pending_[load->number] = load;
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(load.get());
    has_work_.notify_one();
    return load;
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
    RunningLoad running(*files_, load);
    std::string failure = failure_of(load.name, [&] { load.job->decode(running); });
    const std::scoped_lock lock(mutex_);
    load.failure = std::move(failure);
    load.is_decoded = true;
    has_decoded_.notify_all();
}

void LoadQueue::await(LoadState& load) {
    if (!has_threads && std::erase(waiting_, &load) > 0) decode(load);
    std::unique_lock lock(mutex_);
    // It goes next, so that the game waits no longer than it must.
    if (const auto place = std::ranges::find(waiting_, &load); place != waiting_.end()) {
        std::rotate(waiting_.begin(), place, place + 1);
    }
    has_decoded_.wait(lock, [&] { return load.is_decoded; });
}

void LoadQueue::collect(std::vector<Event>& events, LoadPace pace) {
    if (pending_.empty()) return;
    if (pace == LoadPace::one_a_tick) {
        LoadState& first = *pending_.begin()->second;
        await(first);
        events.emplace_back(LoadEvent{first.number, whole_percent, first.failure});
        return;
    }
    if (!has_threads && !waiting_.empty()) await(*waiting_.front());
    const std::scoped_lock lock(mutex_);
    for (const auto& [number, load] : pending_) {
        const int percent = load->is_decoded ? whole_percent : load->reported.load();
        if (percent != load->percent) events.emplace_back(LoadEvent{number, percent, load->failure});
    }
}

void LoadQueue::apply(const LoadEvent& event) {
    const auto found = pending_.find(event.load);
    if (found == pending_.end()) return;
    if (event.percent >= whole_percent) return settle(event.load, event.error);
    found->second->percent = std::max(event.percent, 0);
}

void LoadQueue::settle(int number, const std::string& error) {
    const auto found = pending_.find(number);
    if (found == pending_.end()) return;
    const std::shared_ptr<LoadState> load = found->second;
    await(*load);
    pending_.erase(found);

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
    const auto found = pending_.find(number);
    if (found == pending_.end()) return;
    await(*found->second);
    settle(number, recall_error(number, found->second->failure));
}

void LoadQueue::wait_for_all() {
    while (!pending_.empty()) wait_for(pending_.begin()->first);
}

void LoadQueue::settle_all() {
    while (!pending_.empty()) settle(pending_.begin()->first);
}

void LoadQueue::end() {
    settle_all();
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
    if (pending_.empty()) return 1;
    const double all = 1.0 * whole_percent * (next_number_ - first_of_batch_);
    double left = 0;
    for (const auto& [number, load] : pending_) left += whole_percent - load->percent;
    return static_cast<float>(1 - left / all);
}

}  // namespace parlor::detail
