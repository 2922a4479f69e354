// Internal: games do not use this header directly.
#pragma once

#include <utility>

namespace parlor::detail {

/// Owns the hidden part of a public class, as a std::unique_ptr would. Each of those costs every file of a game about a
/// hundredth of a second to compile.
template <typename T>
class Owned {
public:
    Owned() = default;
    /// From a std::unique_ptr.
    template <typename Unique>
        requires requires(Unique unique) { unique.release(); }
    Owned(Unique unique) : object_(unique.release()) {}
    Owned(Owned&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    Owned& operator=(Owned&& other) noexcept {
        destroy(std::exchange(object_, std::exchange(other.object_, nullptr)));
        return *this;
    }
    ~Owned() { destroy(object_); }

    explicit operator bool() const { return object_ != nullptr; }
    T& operator*() const { return *object_; }
    T* operator->() const { return object_; }

private:
    static void destroy(T* object) {  // NOLINTNEXTLINE(bugprone-sizeof-expression): it asks whether T is complete.
        static_assert(sizeof(T) > 0, "the owner's destructor and moves must be defined where its part is");
        delete object;
    }

    T* object_ = nullptr;
};

}  // namespace parlor::detail
