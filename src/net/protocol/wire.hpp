// The bytes of a match's messages. A reader takes them from a stranger, so it checks everything.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/fail.hpp"

namespace parlor::net {

class WireWriter {
public:
    void byte(int value) { bytes += static_cast<char>(value); }
    /// Takes seven bits to a byte, the low ones first.
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) byte(static_cast<int>(value & 0x7f) | 0x80);
        byte(static_cast<int>(value));
    }
    void integer(std::int64_t value) {
        number(static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
    }
    void text(std::string_view value) {
        number(value.size());
        bytes += value;
    }

    std::string bytes;
};

/// Each call throws parlor::Error if the bytes are not what it expects.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest(bytes) {}

    int byte() { return static_cast<std::uint8_t>(take(1)[0]); }
    std::uint64_t number(std::uint64_t most = UINT64_MAX) {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && value <= most; shift += 7) {
            const int next = byte();
            value |= static_cast<std::uint64_t>(next & 0x7f) << shift;
            if (next < 0x80 && value <= most) return value;
        }
        fail("a number is larger than {}", most);
    }
    int small_number(int most) { return static_cast<int>(number(most)); }
    /// The result is no further than `most` from 0.
    int integer(int most) {
        const std::uint64_t folded = number(2 * static_cast<std::uint64_t>(most));
        return static_cast<int>(folded >> 1) ^ -static_cast<int>(folded & 1);
    }
    std::string_view text(std::size_t longest) { return take(static_cast<std::size_t>(number(longest))); }
    std::string_view take(std::size_t count) {
        if (count > rest.size()) fail("a message ends too soon");
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }

    std::string_view rest;
};

}  // namespace parlor::net
