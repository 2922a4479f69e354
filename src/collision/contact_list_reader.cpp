// Linking this file, which a call of `contacts` does, has scenes list the contacts of their rigid bodies.
#include "collision/parts.hpp"
#include "parlor/collision/collision_world.hpp"

namespace parlor {
namespace {

[[maybe_unused]] const bool is_contact_list_read = detail::ContactList::has_reader = true;

}  // namespace

std::span<const Contact> CollisionWorld::contacts() const {
    return parts_->all_contacts.contacts().value_or(parts_->finder.contacts());
}

}  // namespace parlor
