// Internal: games do not use this header directly.
#pragma once

#include "parlor/core/shared_data.hpp"

namespace parlor::detail {

/// Expires when the object that it was taken of is destroyed. An empty one has expired.
class LifetimeWatch {
public:
    bool expired() const { return !is_alive_ || !*is_alive_; }

private:
    friend class Watchable;
    SharedData<bool> is_alive_;
};

/// The base of a class that the engine only points to, so that it can notice when such an object has been destroyed.
/// A copy has a lifetime of its own.
class Watchable {
public:
    /// For the engine: a watch that expires with this object.
    LifetimeWatch watch_lifetime() const;

protected:
    Watchable() = default;
    Watchable(const Watchable& /*other*/) noexcept {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing.
    Watchable& operator=(const Watchable& /*other*/) noexcept { return *this; }
    ~Watchable() {
        if (watch_.is_alive_) *watch_.is_alive_ = false;
    }

private:
    mutable LifetimeWatch watch_;  ///< Empty until the first watch.
};

/// A Watchable that `draw` may be the first to watch, which must not change a game that has snapshots.
class WatchableInDraw : public Watchable {
protected:
    WatchableInDraw();
    WatchableInDraw(const WatchableInDraw& /*other*/) : WatchableInDraw() {}
    WatchableInDraw(WatchableInDraw&& /*other*/) noexcept : WatchableInDraw() {}
    WatchableInDraw& operator=(const WatchableInDraw&) = default;
    ~WatchableInDraw() = default;
};

}  // namespace parlor::detail
