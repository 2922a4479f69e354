// A replay file is a signature, then one stream of bytes cut into checksummed blocks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::replay {

inline constexpr std::uint32_t format_version = 2;
/// Of the file, and of the stream in it.
inline constexpr std::size_t max_bytes = std::size_t{512} << 20;

/// How every file of this version starts.
std::string signature();
bool has_signature(std::string_view file);

// These append a piece of the stream, which starts `offset` bytes into it.
/// Allocates only if `file` has to grow.
void append_plain_blocks(std::string& file, std::string_view piece, std::size_t offset);
void append_packed_blocks(std::string& file, std::string_view piece, std::size_t offset);

struct Stream {
    std::uint32_t version = 0;
    std::string bytes{};
    bool is_cut = false;  ///< The file ends inside a block, of which `bytes` has as much as there is.
};

/// Throws if the file is no replay, or a damaged or newer one. The errors name no file.
Stream read_stream(std::string_view file);

}  // namespace parlor::replay
