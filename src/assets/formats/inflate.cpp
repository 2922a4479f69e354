#include "assets/formats/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <memory>

#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::detail {
namespace {

constexpr std::size_t inflate_piece_size = std::size_t{1} << 16;

using Room = std::span<std::uint8_t>;

/// `fill` returns how much of its room it has filled, which is all of it until the data ends.
void pump(std::uint64_t size, FunctionRef<std::size_t(Room)> fill, FunctionRef<void(Bytes)> take) {
    // The extra byte finds data that goes on too long.
    std::vector<std::uint8_t> piece(static_cast<std::size_t>(std::min<std::uint64_t>(inflate_piece_size, size + 1)));
    for (std::uint64_t total = 0;;) {
        const std::size_t count = fill(piece);
        total += count;
        if (total > size) fail("inflates past its declared size of {} bytes", size);
        if (count < piece.size() && total < size) fail("inflates to {} bytes, but needs {}", total, size);
        take(Bytes(piece).first(count));
        if (count < piece.size()) return;
    }
}

void pump_zlib(Bytes packed, std::uint64_t size, FunctionRef<void(Bytes)> take) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    const auto fill = [&](Room room) {
        stream.next_out = room.data();
        stream.avail_out = static_cast<uInt>(room.size());
        const int result = inflate(&stream, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
            fail("is damaged: {}", stream.msg != nullptr ? stream.msg : "it needs a dictionary");
        }
        if (result != Z_STREAM_END && stream.avail_out > 0) fail("is cut short");
        return room.size() - stream.avail_out;
    };
    pump(size, fill, take);
}

void pump_zstd(Bytes packed, std::uint64_t size, FunctionRef<void(Bytes)> take) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    bool has_ended = false;
    const auto fill = [&](Room room) {
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        while (!has_ended && out.pos < out.size) {
            const std::size_t result = ZSTD_decompressStream(context.get(), &out, &in);
            if (ZSTD_isError(result) != 0) fail("is damaged: {}", ZSTD_getErrorName(result));
            has_ended = result == 0 && in.pos == in.size;
            if (!has_ended && in.pos == in.size && out.pos < out.size) fail("is cut short");
        }
        return out.pos;
    };
    pump(size, fill, take);
}

int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c != '+' && c != '/') fail("is not base64: it holds \"{}\"", printable({&c, 1}));
    return c == '+' ? 62 : 63;
}

}  // namespace

void inflate_in_pieces(Bytes packed, Compression compression, std::uint64_t size, FunctionRef<void(Bytes)> take) {
    if (compression == Compression::zlib) return pump_zlib(packed, size, take);
    if (compression == Compression::zstd) return pump_zstd(packed, size, take);
    if (packed.size() != size) fail("has {} bytes, but needs {}", packed.size(), size);
    for (; !packed.empty(); packed = packed.subspan(std::min(inflate_piece_size, packed.size()))) {
        take(packed.first(std::min(inflate_piece_size, packed.size())));
    }
}

std::vector<std::uint8_t> inflate_whole(Bytes packed, Compression compression, std::uint64_t size) {
    std::vector<std::uint8_t> bytes;
    inflate_in_pieces(packed, compression, size,
                      [&](Bytes piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); });
    return bytes;
}

std::vector<std::uint8_t> decode_base64(std::string_view text) {
    std::vector<std::uint8_t> bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned bits = 0;
    int count = 0;
    for (const char c : text.substr(0, text.find_last_not_of("= \t\n") + 1)) {
        if (c == ' ' || c == '\t' || c == '\n') continue;
        bits = bits << 6 | static_cast<unsigned>(base64_digit(c));
        count += 6;
        if (count >= 8) bytes.push_back(static_cast<std::uint8_t>(bits >> (count -= 8)));
    }
    return bytes;
}

}  // namespace parlor::detail
