// Not for games to name.
#pragma once

#include <memory>

namespace parlor::detail {

/// Lets the engine notice that an object which it only points to has been destroyed. That object has one as its
/// member `lifetime_`. A copy has a lifetime of its own.
class Lifetime {
public:
    /// Expires when its object is destroyed.
    using Watch = std::weak_ptr<const void>;

    Lifetime() = default;
    Lifetime(const Lifetime& /*other*/) noexcept {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing.
    Lifetime& operator=(const Lifetime& /*other*/) noexcept { return *this; }

    template <typename T>
    static Watch watch(const T& object) {
        return object.lifetime_.token();
    }

private:
    Watch token() const;

    mutable std::shared_ptr<const void> token_;  ///< Null until the first watch.
};

}  // namespace parlor::detail
