#include "assets/watcher.hpp"

#include "parlor/core/error.hpp"

#include <xxhash.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace parlor::detail {
namespace {

/// A file is read once it has been the same for two looks, so a change shows after one to two of these.
constexpr std::chrono::milliseconds look_interval{120};

std::uint64_t stamp_of_source(const FileSystem& files, const Sources::value_type& source) try {
    const std::string_view path = source.first;
    return is_folder(source) ? stamp_of_names(files.list(path.substr(0, path.size() - 1))) : files.stamp(path);
} catch (const Error&) {
    return 0;
}

/// Whether `sources` have a file that `known` lack, or have with another stamp.
bool has_changed_file(const Sources& sources, const Sources& known) {
    return std::ranges::any_of(sources, [&](const Sources::value_type& source) {
        const auto old = known.find(source.first);
        return !is_folder(source) && (old == known.end() || old->second != source.second);
    });
}

}  // namespace

std::uint64_t stamp_of_names(const std::vector<std::string>& names) {
    std::uint64_t stamp = 0;
    for (const std::string& name : names) stamp = XXH64(name.data(), name.size(), stamp);
    return stamp;
}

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
    for (Sources::value_type& source : watched.seen) {
        const auto [now, is_new] = stamps.try_emplace(source.first);
        if (is_new) now->second = stamp_of_source(*files_, source);
        is_still = std::exchange(source.second, now->second) == now->second && is_still;
    }
    Reload reload{watched.asset.lock(), {}};
    if (!is_still || watched.seen == watched.tried || !reload.asset) return;

    std::optional<std::string> failure;
    try {
        decode_(*reload.asset, reload.decoded);
    } catch (const std::exception& error) {
        failure = error.what();
    } catch (...) {
        failure = "its decoder threw something that is not a std::exception";
    }
    // A folder also changes for files that are no part of the asset.
    const bool is_news =
        has_changed_file(watched.seen, watched.tried) || has_changed_file(reload.decoded.sources, watched.tried);
    watched.tried = reload.decoded.sources;
    if (failure) watched.tried.merge(watched.seen);
    watched.seen = watched.tried;
    if (!is_news) return;
    reload.failure = std::move(failure);
    {
        const std::scoped_lock lock(mutex_);
        reloads_.push_back(std::move(reload));
    }
    wake_();
}

}  // namespace parlor::detail
