#pragma once

#include <type_traits>
#include <utility>
#include <vector>

namespace parlor::detail {

/// Something of which a world has at most one for each type.
struct Shared {
    virtual ~Shared() = default;
    virtual void next_tick() {}
};

template <typename T>
struct Resource final : Shared {
    explicit Resource(T&& initial) : value(std::move(initial)) {}

    T value;
};

template <typename Event>
struct Mailbox final : Shared {
    static_assert(std::is_class_v<Event> || std::is_enum_v<Event>, "an event is a struct or an enum");

    void next_tick() override {
        delivered.clear();
        delivered.swap(sent);
    }

    std::vector<Event> sent;
    std::vector<Event> delivered;
};

/// Keeps the events of a type apart from a resource of the same type.
template <typename Event>
struct MailKey {};

}  // namespace parlor::detail
