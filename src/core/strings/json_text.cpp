#include "core/strings/json_text.hpp"

#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"

namespace parlor {
namespace {

/// Checks a value, but not its members. `key` is that of the nearest member of an object that holds it.
void check_alone(const Json& value, int levels_left, std::string_view key) {
    const auto place = [&] { return key.empty() ? "the value" : fmt::format("\"{}\"", printable(key)); };
    if (value.is_number_float() && !std::isfinite(value.get_ref<const double&>())) {
        fail("{} holds a number that is not finite, which JSON cannot store", place());
    }
    if (value.is_binary() || value.is_discarded()) fail("{} holds binary data, which JSON cannot store", place());
    if (value.is_structured() && levels_left == 0)
        fail("{} is nested more than {} levels deep", place(), max_json_depth);
}

/// Checks a value and all that it holds. In their order, `visit` gets each of those, and `visit_key` each member's key.
template <typename Visit, typename VisitKey>
void check_each(const Json& value, int levels_left, std::string_view key, const Visit& visit,
                const VisitKey& visit_key) {
    check_alone(value, levels_left, key);
    visit(value);
    if (value.is_array()) {
        for (const Json& item : value.get_ref<const Json::array_t&>())
            check_each(item, levels_left - 1, key, visit, visit_key);
    } else if (value.is_object()) {
        for (const auto& [name, item] : value.get_ref<const Json::object_t&>()) {
            visit_key(name);
            check_each(item, levels_left - 1, name, visit, visit_key);
        }
    }
}

void check(const Json& value, int levels) {
    check_each(value, levels, "", [](const Json&) {}, [](const std::string&) {});
}

/// Writes CBOR in which every number and length has its longest form. The library's own writer takes twice as long, and
/// would need a pass of its own for the checks.
class CborWriter {
public:
    void add(const Json& value) {
        switch (value.type()) {
        case Json::value_t::object: return add_head(0xbb, value.size());
        case Json::value_t::array: return add_head(0x9b, value.size());
        case Json::value_t::string: return add_text(value.get_ref<const std::string&>());
        case Json::value_t::number_float: return add_head(0xfb, std::bit_cast<std::uint64_t>(value.get<double>()));
        case Json::value_t::number_unsigned: return add_head(0x1b, value.get<std::uint64_t>());
        case Json::value_t::number_integer: {
            const auto number = value.get<std::int64_t>();
            return add_head(number < 0 ? 0x3b : 0x1b, number < 0 ? ~number : number);
        }
        default: *extend(1) = static_cast<char>(value.is_null() ? 0xf6 : (value.get<bool>() ? 0xf5 : 0xf4));
        }
    }

    void add_text(std::string_view text) {
        constexpr std::size_t longest_short = 23;
        text.size() <= longest_short ? void(*extend(1) = static_cast<char>(0x60 + text.size()))
                                     : add_head(0x7b, text.size());
        char* to = extend(text.size());
        char all = 0;
        for (const char each : text) all |= * to++ = each;
        if ((all & 0x80) != 0 && !is_utf8(text))
            fail("it holds text that JSON cannot store: \"{}\" is not UTF-8", printable(text));
    }

    std::string finish() && {
        bytes_.resize(size_);
        return std::move(bytes_);
    }

private:
    char* extend(std::size_t count) {
        if (size_ + count > bytes_.size()) bytes_.resize(2 * (size_ + count));
        return bytes_.data() + std::exchange(size_, size_ + count);
    }

    void add_head(int kind, std::uint64_t number) {
        char* const to = extend(9);
        to[0] = static_cast<char>(kind);
        for (int i = 1; i <= 8; ++i) to[i] = static_cast<char>(number >> (64 - 8 * i));
    }

    std::string bytes_;
    std::size_t size_ = 0;
};

/// Without the library's "[json.exception.parse_error.101] ".
std::string cause_of(const Json::exception& error) {
    const std::string_view message = error.what();
    return printable(message.substr(message.find(' ') + 1));
}

}  // namespace

std::string to_json_text(const Json& value) try {
    check(value, max_json_depth);
    return value.dump();
} catch (const Json::exception& error) {
    fail("it holds text that JSON cannot store: {}", cause_of(error));
}

std::string to_cbor(const Json& value) {
    CborWriter writer;
    check_each(
        value, max_json_depth, "", [&](const Json& each) { writer.add(each); },
        [&](const std::string& key) { writer.add_text(key); });
    return std::move(writer).finish();
}

std::string json_text_of_cbor(std::string_view cbor) { return Json::from_cbor(cbor).dump(); }

Json parse_json(std::string_view text, int max_depth) try {
    // The library would take a zero byte for the end, and miss the damage after it.
    if (text.find('\0') != std::string_view::npos) fail("it holds a zero byte, and so is not JSON");
    Json value = Json::parse(text, nullptr, true, true);
    check(value, max_depth);
    return value;
} catch (const Json::exception& error) {
    fail("{}", cause_of(error));
}

}  // namespace parlor
