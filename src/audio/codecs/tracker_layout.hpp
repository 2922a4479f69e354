// What the headers of MOD, XM, S3M and IT files say, as far as libopenmpt does not tell it.
#pragma once

#include <cstddef>
#include <string_view>

namespace parlor::detail::audio {

/// How much of a file's start `has_tracker_signature` needs.
inline constexpr std::size_t tracker_header_size = 1084;

bool has_tracker_signature(std::string_view start);
/// Whether a whole pattern or sample lies past the module's end. libopenmpt would play silence in its place.
/// Many modules lack the last bytes of their last sample, so that does not count.
bool is_module_cut_short(std::string_view bytes);

}  // namespace parlor::detail::audio
