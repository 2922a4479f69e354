#pragma once

#include <vector>

#include "collision/contact_finder.hpp"

namespace parlor {

struct CollisionWorld::Parts {
    explicit Parts(YAxis y_axis) : store(y_axis) {}

    detail::ColliderStore store;
    detail::ContactFinder finder;
    std::vector<Hit> hits;  ///< A stack: a query made by a visitor puts its own on top.
};

}  // namespace parlor
