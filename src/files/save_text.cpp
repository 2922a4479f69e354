#include "files/save_text.hpp"

#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/json_text.hpp"
#include "core/utf8.hpp"

namespace parlor {
namespace {

constexpr int format_version = 1;

std::optional<int> version_in(const Json& file, const char* key) {
    const auto found = file.find(key);
    // Some tools write 1 as 1.0.
    const double number = found != file.end() && found->is_number() ? found->get<double>() : 0;
    if (number < 1 || number > INT_MAX || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

}  // namespace

ParsedSave parse_save(std::string_view bytes, std::string_view place, int newest_version) {
    Json content;
    try {
        content = parse_json(decode_text(bytes), max_json_depth + 1);
    } catch (const Error& error) {
        return {.fault = bytes.empty() ? "it is empty" : error.what()};
    }
    const std::optional<int> format = version_in(content, "format");
    const std::optional<int> version = version_in(content, "version");
    if (format > format_version) {
        fail("{}: it was saved by a newer engine, in format {}, and this one knows up to {}; update the game", place,
             *format, format_version);
    }
    if (version) check_save_version(place, *version, newest_version);
    if (!format || !version || !content.contains("data"))
        return {.fault = R"(it lacks a "format", a "version" or "data")"};
    return {.save = StoredSave{*version, content["data"].dump()}};
}

std::string save_text(const StoredSave& save) {
    return fmt::format("{{\"format\": {}, \"version\": {}, \"data\": {}}}\n", format_version, save.version, save.json);
}

}  // namespace parlor
