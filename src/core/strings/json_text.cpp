#include "core/strings/json_text.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor {
namespace {

void check(const Json& value, int levels_left, std::string_view key) {
    const auto place = [&] { return key.empty() ? "the value" : fmt::format("\"{}\"", printable(key)); };
    if (value.is_number_float() && !std::isfinite(value.get<double>())) {
        fail("{} holds a number that is not finite, which JSON cannot store", place());
    }
    if (value.is_binary() || value.is_discarded()) fail("{} holds binary data, which JSON cannot store", place());
    if (!value.is_structured()) return;
    if (levels_left == 0) fail("{} is nested more than {} levels deep", place(), max_json_depth);
    for (auto item = value.begin(); item != value.end(); ++item) {
        check(*item, levels_left - 1, value.is_object() ? item.key() : key);
    }
}

/// Without the library's "[json.exception.parse_error.101] ".
std::string cause_of(const Json::exception& error) {
    const std::string_view message = error.what();
    return printable(message.substr(message.find(' ') + 1));
}

}  // namespace

std::string to_json_text(const Json& value) try {
    check(value, max_json_depth, "");
    return value.dump();
} catch (const Json::exception& error) {
    fail("it holds text that JSON cannot store: {}", cause_of(error));
}

Json parse_json(std::string_view text, int max_depth) try {
    // The library would take a zero byte for the end, and miss the damage after it.
    if (text.find('\0') != std::string_view::npos) fail("it holds a zero byte, and so is not JSON");
    Json value = Json::parse(text, nullptr, true, true);
    check(value, max_depth, "");
    return value;
} catch (const Json::exception& error) {
    fail("{}", cause_of(error));
}

}  // namespace parlor
