#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

using Bytes = std::span<const std::uint8_t>;

enum class Compression { none, zlib, zstd };  ///< `zlib` reads gzip too.

/// Hands over data that must unpack to exactly `size` bytes, in pieces, of which all but the last are a multiple of
/// four long. It needs little memory. Its errors are clauses such as "is cut short".
void inflate_in_pieces(Bytes packed, Compression compression, std::uint64_t size, FunctionRef<void(Bytes)> take);
std::vector<std::uint8_t> inflate_whole(Bytes packed, Compression compression, std::uint64_t size);

/// Skips white space. Its errors are clauses too.
std::vector<std::uint8_t> decode_base64(std::string_view text);

}  // namespace parlor::detail
