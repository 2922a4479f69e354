#pragma once

#include <string>

#include "assets/formats/inflate.hpp"
#include "core/fail.hpp"

namespace parlor::detail {

/// Takes little-endian values from the front of some bytes, and throws at their end.
class Cursor {
public:
    explicit Cursor(Bytes bytes) : rest_(bytes) {}

    Bytes rest() const { return rest_; }
    Bytes take(std::uint64_t count) {
        if (count > rest_.size()) fail("it is cut short");
        const Bytes taken = rest_.first(static_cast<std::size_t>(count));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    void skip(std::uint64_t count) { take(count); }

    std::uint64_t unsigned_of(int size) {
        std::uint64_t value = 0;
        const Bytes bytes = take(size);
        for (int i = 0; i < size; ++i) value |= std::uint64_t{bytes[i]} << 8 * i;
        return value;
    }
    std::int64_t signed_of(int size) {
        const int unused = 64 - 8 * size;
        return static_cast<std::int64_t>(unsigned_of(size) << unused) >> unused;
    }

    std::uint8_t u8() { return take(1)[0]; }
    int u16() { return static_cast<int>(unsigned_of(2)); }
    int i16() { return static_cast<int>(signed_of(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(unsigned_of(4)); }
    int i32() { return static_cast<int>(signed_of(4)); }
    std::string text() {
        const Bytes bytes = take(u16());
        return {bytes.begin(), bytes.end()};
    }

private:
    Bytes rest_;
};

}  // namespace parlor::detail
