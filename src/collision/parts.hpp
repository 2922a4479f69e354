#pragma once

#include <vector>

#include "collision/contact_finder.hpp"
#include "collision/contact_list.hpp"

namespace parlor {

struct CollisionWorld::Parts {
    explicit Parts(YAxis y_axis) : store(y_axis) {}

    detail::ColliderStore store;
    detail::ContactFinder finder;
    detail::ContactList all_contacts;
    std::vector<Hit> hits;  ///< A stack: a query made by a visitor puts its own on top.
};

}  // namespace parlor
