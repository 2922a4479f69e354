// Not for games to name.
#pragma once

#include <memory>

namespace parlor::detail {

/// Expires when the object that it was taken of is destroyed.
using LifetimeWatch = std::weak_ptr<const void>;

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
    ~Watchable() = default;

private:
    mutable std::shared_ptr<const void> token_;  ///< Null until the first watch.
};

}  // namespace parlor::detail
