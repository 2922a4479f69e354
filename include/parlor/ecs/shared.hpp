#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

namespace parlor::detail {

/// Something of which a world has at most one for each type.
struct Shared {
    virtual ~Shared() = default;
    virtual void next_tick() {}
    /// How many bytes, from this object's address on, hold a value that a game can refer to.
    virtual std::size_t size() const { return 0; }
};

template <typename T>
struct Resource final : Shared {
    explicit Resource(T&& initial) : value(std::move(initial)) {}
    std::size_t size() const override { return sizeof(Resource); }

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
