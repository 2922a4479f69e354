#pragma once

#include <condition_variable>
#include <functional>
#include <thread>

#include "assets/asset.hpp"

namespace parlor::detail {

/// Looks at assets' files from a thread of its own, and decodes again those that change.
class Watcher {
public:
    struct Reload {
        std::shared_ptr<Asset> asset;
        Decoded decoded;
        std::optional<std::string> failure{};  ///< Why the files could not be decoded, if they could not.
    };

    /// It fills in the sources even when it throws. It and `wake` are called on the watcher's thread.
    using Decode = std::function<void(const Asset& asset, Decoded& result)>;

    Watcher(SharedFiles files, Decode decode, std::function<void()> wake);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    void add(const std::shared_ptr<Asset>& asset);
    /// Those that have come since the last call.
    std::vector<Reload> take();

private:
    struct Watched {
        std::weak_ptr<Asset> asset;
        Sources tried;  ///< As they were at the last decoding, whether or not that worked.
        Sources seen;   ///< At the last look.
    };

    void run();
    void look_at(Watched& watched, Sources& stamps);

    SharedFiles files_;
    Decode decode_;
    std::function<void()> wake_;

    std::mutex mutex_;
    std::condition_variable stop_;
    bool is_stopping_ = false;
    std::vector<Watched> added_;
    std::vector<Reload> reloads_;
    std::thread thread_;
};

}  // namespace parlor::detail
