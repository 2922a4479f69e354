#pragma once

#include <string>
#include <string_view>

#include "parlor/core/json.hpp"

namespace parlor {

/// Copying and printing JSON recurse, so deeper values could overflow the stack.
inline constexpr int max_json_depth = 200;

/// Throws for what would not read back the same: a number that is not finite, text that is not UTF-8, binary data.
/// Neither function's errors name a file.
std::string to_json_text(const Json& value);
/// Checks what `to_json_text` does, but makes CBOR, which is several times as quick. `json_text_of_cbor` then gives
/// that text.
std::string to_cbor(const Json& value);
std::string json_text_of_cbor(std::string_view cbor);
/// Takes comments too.
Json parse_json(std::string_view text, int max_depth = max_json_depth);

}  // namespace parlor
