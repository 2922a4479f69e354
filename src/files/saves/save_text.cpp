#include "files/saves/save_text.hpp"

#include <array>
#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/strings/json_text.hpp"
#include "core/strings/utf8.hpp"
#include "files/saves/save_meter.hpp"
#include "parlor/files/saves.hpp"

namespace parlor {
namespace {

constexpr int format_version = 1;
constexpr std::string_view save_start = R"({"format": )";
/// Room for a slot that an editor has indented, or turned into UTF-16.
constexpr std::size_t max_save_file_size = 4 * Saves::max_bytes;
/// For all of a save but its data.
constexpr std::size_t room_beside_data = 1 << 16;

bool is_over_limit(FileReader& file) {
    if (file.size() <= Saves::max_bytes) return false;
    if (file.size() > max_save_file_size) return true;
    SaveMeter meter;
    std::vector<std::uint8_t> piece(1 << 16);
    for (std::uint64_t offset = 0; offset < file.size(); offset += piece.size()) {
        meter.add(std::span(piece).first(file.read(offset, piece)));
        if (meter.largest_value() > Saves::max_bytes || meter.size() > Saves::max_bytes + room_beside_data) return true;
    }
    return false;
}

std::optional<int> version_in(const Json& file, const char* key) {
    const auto found = file.find(key);
    // Some tools write 1 as 1.0.
    const double number = found != file.end() && found->is_number() ? found->get<double>() : 0;
    if (number < 1 || number > INT_MAX || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

}  // namespace

std::optional<std::string> read_save_text(FileReader& file) {
    if (is_over_limit(file)) return std::nullopt;
    std::string text(static_cast<std::size_t>(file.size()), '\0');
    text.resize(file.read(0, {reinterpret_cast<std::uint8_t*>(text.data()), text.size()}));
    return text;
}

bool starts_like_save(FileReader& file) {
    std::array<std::uint8_t, save_start.size()> start{};
    file.read(0, start);
    return as_text(start) == save_start;
}

ParsedSave parse_save(std::string_view bytes, std::string_view place, int newest_version) {
    SaveMeter meter;
    meter.add(as_bytes(bytes));
    if (meter.deepest() > max_json_depth + 1)
        return {.fault = fmt::format("it is nested more than {} levels deep", max_json_depth)};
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
    return fmt::format("{}{}, \"version\": {}, \"data\": {}}}\n", save_start, format_version, save.version, save.json);
}

}  // namespace parlor
