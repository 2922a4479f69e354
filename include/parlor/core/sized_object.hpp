// Internal: games do not use this header directly.
#pragma once

#include <cstddef>
#include <new>

namespace parlor::detail {

/// The bytes that one object occupies.
struct ByteRange {
    const void* start = nullptr;
    std::size_t size = 0;

    bool contains(const void* address) const;
};

/// A base class that knows the bytes of the whole object, whatever a game derives from it. The engine can then tell
/// whether a variable is one of that object's members. An object that is made with `new` learns its size there, and
/// any other from `measure`.
class SizedObject {
public:
    static void* operator new(std::size_t size);
    static void* operator new(std::size_t size, std::align_val_t alignment);
    static void* operator new(std::size_t /*size*/, void* place) noexcept { return place; }
    static void operator delete(void* block) noexcept;
    static void operator delete(void* block, std::align_val_t alignment) noexcept;

    /// The object's bytes, as far as they are known. The range is empty if nothing is.
    friend ByteRange bytes_of_object(const SizedObject& object) { return object.object_bytes_; }
    /// Notes that the object occupies at least these bytes.
    friend void note_bytes(SizedObject& object, ByteRange bytes) {
        if (bytes.size > object.object_bytes_.size) object.object_bytes_ = bytes;
    }

protected:
    SizedObject() noexcept;
    SizedObject(const SizedObject& /*other*/) noexcept : SizedObject() {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing.
    SizedObject& operator=(const SizedObject& /*other*/) noexcept { return *this; }
    ~SizedObject() = default;

private:
    ByteRange object_bytes_;
};

/// Tells an object the size of its class `Kind`, and returns it as its class `Base`.
template <typename Base, typename Kind>
Base& measure(Kind& object) {
    Base& base = object;
    note_bytes(base, {__builtin_addressof(object), sizeof(Kind)});
    return base;
}

}  // namespace parlor::detail
