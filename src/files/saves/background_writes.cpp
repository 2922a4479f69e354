// A SaveStore that does another's writes on a thread.
#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "core/target.hpp"
#include "files/saves/save_store.hpp"

namespace parlor {
namespace {

/// Counts the program's writing threads. Its destructor waits for them, since `std::exit` destroys no store.
class Writers {
public:
    static Writers& all() {
        static Writers writers;
        return writers;
    }
    ~Writers() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return count_ == 0; });
    }

    void add(int count) {
        const std::lock_guard lock(mutex_);
        count_ += count;
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    int count_ = 0;
};

class BackgroundWrites final : public SaveStore {
public:
    explicit BackgroundWrites(std::unique_ptr<SaveStore> store) : store_(std::move(store)) {}
    ~BackgroundWrites() override { idle_store(); }

    void write_in_background(const std::string& name, StoredSave save) override {
        if (!may_use_thread_) return attempt({name, std::move(save)});
        const detail::DeviceScope device_side;
        // What a game with snapshots has allocated cannot be given to a thread.
        Write write{name, device_side.caller() != nullptr ? save : std::move(save)};
        const std::lock_guard lock(mutex_);
        // A write that has not started is outdated, so a game that saves faster than the disk holds one for each slot.
        std::erase_if(waiting_,
                      [&](const Write& each) { return each.name == name && each.save.version <= write.save.version; });
        waiting_.push_back(std::move(write));
        if (is_writing_) return;
        if (writer_.joinable()) writer_.join();
        writer_ = std::thread(&BackgroundWrites::write_all, this);
        is_writing_ = true;
        Writers::all().add(1);
    }

    std::vector<FailedWrite> take_failures() override {
        const std::lock_guard lock(mutex_);
        return std::exchange(failures_, {});
    }

    std::optional<StoredSave> read(const std::string& name, int newest_version) override {
        return idle_store().read(name, newest_version);
    }
    void note_failed_load(const std::string& name) override { idle_store().note_failed_load(name); }
    void write(const std::string& name, const StoredSave& save) override { idle_store().write(name, save); }
    void remove(const std::string& name) override { idle_store().remove(name); }
    std::vector<std::string> names() override { return idle_store().names(); }
    std::vector<int> unread_copies(const std::string& name) override { return idle_store().unread_copies(name); }
    std::optional<StoredSave> read_copy(const std::string& name, int number, int newest_version) override {
        return idle_store().read_copy(name, number, newest_version);
    }
    void remove_copy(const std::string& name, int number) override { idle_store().remove_copy(name, number); }

private:
    struct Write {
        std::string name;
        StoredSave save;
    };

    /// Waits for the writes that are under way.
    SaveStore& idle_store() {
        const detail::DeviceScope device_side;
        if (writer_.joinable()) writer_.join();
        return *store_;
    }

    void write_all() {
        std::unique_lock lock(mutex_);
        while (!waiting_.empty()) {
            const Write write = std::move(waiting_.front());
            waiting_.erase(waiting_.begin());
            lock.unlock();
            attempt(write);
            lock.lock();
        }
        is_writing_ = false;
        Writers::all().add(-1);
    }

    void attempt(const Write& write) try {
        store_->write(write.name, write.save.for_disk());
    } catch (const std::exception& error) {
        const detail::DeviceScope device_side;
        warn("the save \"{}\" was not written: {}", printable(write.name), error.what());
        const std::lock_guard lock(mutex_);
        std::erase_if(failures_, [&](const FailedWrite& each) { return each.name == write.name; });
        failures_.push_back({write.name, error.what()});
    }

    std::unique_ptr<SaveStore> store_;
    /// A store that a game with snapshots has made is rolled back with that game, which a thread cannot be.
    bool may_use_thread_ = has_threads && detail::DeviceScope().caller() == nullptr;
    std::thread writer_;
    std::mutex mutex_;  ///< For the three below.
    std::vector<Write> waiting_;
    std::vector<FailedWrite> failures_;  ///< The latest of each slot.
    bool is_writing_ = false;
};

}  // namespace

std::unique_ptr<SaveStore> with_background_writes(std::unique_ptr<SaveStore> store) {
    return std::make_unique<BackgroundWrites>(std::move(store));
}

}  // namespace parlor
