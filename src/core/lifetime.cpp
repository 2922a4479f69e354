#include "parlor/core/lifetime.hpp"

namespace parlor::detail {

Lifetime::Watch Lifetime::token() const {
    if (!token_) token_ = std::make_shared<char>();
    return token_;
}

}  // namespace parlor::detail
