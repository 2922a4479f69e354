#include "engine/replay/blocks.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::replay {
namespace {

/// The first byte is not text, and the line ends show whether a transfer has changed them.
constexpr std::string_view magic = "\x89PLAY\r\n\x1a";
constexpr std::size_t word_size = 4;
constexpr std::size_t longest_piece = std::size_t{1} << 20;

// A block's first word has its size, whether it is packed, and a check on those.
constexpr std::uint32_t packed_bit = 1 << 23;
std::uint32_t with_check(std::uint32_t low) { return low | ((low ^ low >> 8 ^ low >> 16 ^ 0xa5) & 0xff) << 24; }

void append_word(std::string& bytes, std::uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < word_size; ++i) word |= std::uint32_t{as_bytes(bytes)[at + i]} << 8 * i;
    return word;
}

/// It starts from the offset, so that a block which is lost or moved is noticed.
std::uint32_t checksum(std::string_view content, std::size_t offset) {
    return static_cast<std::uint32_t>(crc32_z(static_cast<uLong>(offset), as_bytes(content).data(), content.size()));
}

void append_block(std::string& file, std::string_view content, std::uint32_t flags, std::size_t offset) {
    append_word(file, with_check(static_cast<std::uint32_t>(content.size()) | flags));
    file += content;
    append_word(file, checksum(content, offset));
}

std::string packed(std::string_view piece) {
    const auto length = static_cast<uLong>(piece.size());
    uLongf size = compressBound(length);
    std::string result(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(result.data()), &size, as_bytes(piece).data(), length) != Z_OK) {
        throw std::bad_alloc();
    }
    result.resize(size);
    return result;
}

/// Gives `take` what can be unpacked, and returns zlib's last status.
int unpack(std::string_view content, FunctionRef<void(std::string_view)> take) {
    z_stream state{};
    if (inflateInit(&state) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&state, inflateEnd);
    // Each block has a checksum of its own.
    inflateValidate(&state, 0);
    state.next_in = as_bytes(content).data();
    state.avail_in = static_cast<uInt>(content.size());
    std::array<std::uint8_t, 1 << 14> buffer;
    int status = Z_OK;
    while (status == Z_OK) {
        state.next_out = buffer.data();
        state.avail_out = buffer.size();
        status = inflate(&state, Z_NO_FLUSH);
        take(as_text(std::span(buffer).first(buffer.size() - state.avail_out)));
        if (state.total_out > longest_piece) return Z_DATA_ERROR;
    }
    return status;
}

std::uint32_t read_version(std::string_view file) {
    if (file.empty()) fail("it is empty, and so not a replay");
    if (!magic.starts_with(file.substr(0, magic.size()))) {
        if (has_signature(file)) fail("the replay is damaged: it was copied as text; send it as a binary file");
        fail("it is not a Parlor replay");
    }
    if (file.size() < magic.size() + word_size) fail("the replay is cut short, before its play starts");
    const std::uint32_t version = word_at(file, magic.size());
    if (version == 0) fail("the replay is damaged: its format's version is 0");
    if (version > format_version) {
        fail("the replay is in format {}, from a newer engine; this one reads up to format {}", version,
             format_version);
    }
    return version;
}

/// Gives `take` the stream in pieces, and returns whether the file ends inside a block.
bool read_blocks(std::string_view file, FunctionRef<void(std::string_view)> take) {
    std::size_t offset = 0;
    const auto count_and_take = [&](std::string_view piece) {
        offset += piece.size();
        if (offset > max_bytes) fail("the replay is too large; the limit is {} bytes, unpacked", max_bytes);
        take(piece);
    };
    for (std::size_t at = magic.size() + word_size; at < file.size();) {
        const auto refuse = [at] { fail("the replay is damaged: the block at byte {} is corrupt", at); };
        // A power cut can leave a file its length, but zeros for its last bytes.
        if (file.size() - at < word_size || file.find_first_not_of('\0', at) == std::string_view::npos) return true;

        const std::uint32_t word = word_at(file, at);
        if (word != with_check(word & 0xffffff)) refuse();
        const std::size_t size = word & (packed_bit - 1);
        const std::string_view content = file.substr(at + word_size, size);
        at += size + 2 * word_size;
        const bool is_cut = at > file.size();
        if (!is_cut && word_at(file, at - word_size) != checksum(content, offset)) refuse();

        if ((word & packed_bit) == 0) {
            count_and_take(content);
        } else if (const int status = unpack(content, count_and_take); status != Z_STREAM_END) {
            if (!is_cut || status != Z_BUF_ERROR) refuse();
        }
        if (is_cut) return true;
    }
    return false;
}

}  // namespace

std::string signature() {
    std::string bytes(magic);
    append_word(bytes, format_version);
    return bytes;
}

bool has_signature(std::string_view file) { return file.starts_with(magic.substr(0, magic.find('\r'))); }

void append_plain_blocks(std::string& file, std::string_view piece, std::size_t offset) {
    for (std::size_t at = 0; at < piece.size(); at += longest_piece) {
        append_block(file, piece.substr(at, longest_piece), 0, offset + at);
    }
}

void append_packed_blocks(std::string& file, std::string_view piece, std::size_t offset) {
    for (std::size_t at = 0; at < piece.size(); at += longest_piece) {
        append_block(file, packed(piece.substr(at, longest_piece)), packed_bit, offset + at);
    }
}

Stream read_stream(std::string_view file) {
    Stream stream{.version = read_version(file)};
    // A small file can unpack to a thousand times its size, so one that is large is measured before more is kept.
    constexpr std::size_t most_unmeasured_bytes = std::size_t{32} << 20;
    std::size_t size = 0;
    stream.is_cut = read_blocks(file, [&](std::string_view piece) {
        size += piece.size();
        if (size <= most_unmeasured_bytes) stream.bytes += piece;
    });
    if (size <= most_unmeasured_bytes) return stream;
    std::string().swap(stream.bytes);
    stream.bytes.reserve(size);
    read_blocks(file, [&](std::string_view piece) { stream.bytes += piece; });
    return stream;
}

}  // namespace parlor::replay
