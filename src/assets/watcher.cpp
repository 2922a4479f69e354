#include "assets/watcher.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/log.hpp"

namespace parlor::detail {
namespace {

/// A file is read once it has been the same for two looks, so a change shows after one to two of these.
constexpr std::chrono::milliseconds look_interval{120};

}  // namespace

Watcher::Watcher(SharedFiles files, Decode decode, std::function<void()> wake)
    : files_(std::move(files)), decode_(std::move(decode)), wake_(std::move(wake)), thread_([this] { run(); }) {}

Watcher::~Watcher() {
    {
        const std::scoped_lock lock(mutex_);
        is_stopping_ = true;
    }
    stop_.notify_one();
    thread_.join();
}

void Watcher::add(const std::shared_ptr<Asset>& asset) {
    const std::scoped_lock lock(mutex_);
    added_.push_back({asset, asset->sources, asset->sources});
}

std::vector<Watcher::Reload> Watcher::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(reloads_, {});
}

void Watcher::run() {
    std::vector<Watched> all;
    std::unique_lock lock(mutex_);
    while (!stop_.wait_for(lock, look_interval, [this] { return is_stopping_; })) {
        std::ranges::move(added_, std::back_inserter(all));
        added_.clear();
        lock.unlock();
        std::erase_if(all, [](const Watched& each) { return each.asset.expired(); });
        Sources stamps;
        for (Watched& each : all) look_at(each, stamps);
        lock.lock();
    }
}

void Watcher::look_at(Watched& watched, Sources& stamps) {
    bool is_still = true;
    for (auto& [path, stamp] : watched.seen) {
        const auto [now, is_new] = stamps.try_emplace(path);
        if (is_new) now->second = files_->stamp(path);
        is_still = std::exchange(stamp, now->second) == now->second && is_still;
    }
    Reload reload{watched.asset.lock(), {}};
    if (!is_still || watched.seen == watched.tried || !reload.asset) return;

    bool is_good = false;
    try {
        decode_(*reload.asset, reload.decoded);
        is_good = true;
    } catch (const std::exception& error) {
        warn("{} stays as it was: {}", printable(reload.asset->path), error.what());
    } catch (...) {
        warn("{} stays as it was: its decoder threw something that is not a std::exception",
             printable(reload.asset->path));
    }
    watched.tried = reload.decoded.sources;
    if (!is_good) watched.tried.merge(watched.seen);
    watched.seen = watched.tried;
    if (!is_good) return;
    {
        const std::scoped_lock lock(mutex_);
        reloads_.push_back(std::move(reload));
    }
    wake_();
}

}  // namespace parlor::detail
