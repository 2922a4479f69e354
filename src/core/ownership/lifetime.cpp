#include "parlor/core/lifetime.hpp"

namespace parlor::detail {

LifetimeWatch Watchable::watch_lifetime() const {
    if (!token_) token_ = std::make_shared<char>();
    return token_;
}

}  // namespace parlor::detail
