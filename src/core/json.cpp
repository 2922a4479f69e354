#include "parlor/core/json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "parlor/core/color.hpp"
#include "parlor/core/random.hpp"

namespace parlor::detail {
namespace {

/// Describes a value for an error, in a few words however large it is.
std::string summary_of(const Json& json) {
    constexpr std::size_t most_bytes = 40;
    if (json.is_structured()) return fmt::format("an {}", json.type_name());
    if (json.is_number_float()) return fmt::to_string(json.get<double>());
    const std::string text = json.dump(-1, ' ', true, Json::error_handler_t::replace);
    return text.size() <= most_bytes ? text : text.substr(0, most_bytes) + "...";
}

/// Reads the fields of the object that stands for one type.
class JsonFields {
public:
    JsonFields(const Json& json, const char* type, const char* keys) : json_(json), type_(type), keys_(keys) {
        if (!json.is_object())
            fail("the JSON of a {} is {}; it must be an object with {}", type, summary_of(json), keys);
    }

    float number(const char* key) const {
        // Anything less rounds to the largest float, whose shortest decimal is a little over it.
        constexpr double too_large = 0x1.ffffffp127;
        constexpr double largest = std::numeric_limits<float>::max();
        const double value = any_number(key);
        if (!(std::abs(value) < too_large)) refuse(key, "a number that fits a float");
        return static_cast<float>(std::clamp(value, -largest, largest));
    }

    int integer(const char* key) const {
        const double value = any_number(key);
        const bool fits = value >= std::numeric_limits<int>::min() && value <= std::numeric_limits<int>::max();
        if (!fits || value != std::floor(value)) refuse(key, "a whole number that fits an int");
        return static_cast<int>(value);
    }

    std::uint64_t bits(const char* key) const {
        constexpr std::ptrdiff_t digits = 16;
        const auto* text = at(key).get_ptr<const std::string*>();
        std::uint64_t value = 0;
        if (text == nullptr || std::ssize(*text) != digits ||
            std::from_chars(text->data(), text->data() + digits, value, 16).ptr != text->data() + digits) {
            refuse(key, "a string of 16 hex digits");
        }
        return value;
    }

    [[noreturn]] void refuse(const char* key, const char* wanted) const {
        fail("\"{}\" in the JSON of a {} is {}; it must be {}", key, type_, summary_of(at(key)), wanted);
    }

private:
    const Json& at(const char* key) const {
        const auto found = json_.find(key);
        if (found == json_.end()) fail("the JSON of a {} has no \"{}\"; it needs {}", type_, key, keys_);
        return *found;
    }

    /// NaN if the field is no number.
    double any_number(const char* key) const {
        return at(key).is_number() ? at(key).get<double>() : std::numeric_limits<double>::quiet_NaN();
    }

    const Json& json_;
    const char* type_;
    const char* keys_;
};

constexpr const char* point_keys = R"("x" and "y")";
constexpr const char* rectangle_keys = R"("x", "y", "w" and "h")";

}  // namespace

void JsonConversions::write(Json& json, const Vec2& value) { json = {{"x", value.x}, {"y", value.y}}; }
void JsonConversions::write(Json& json, const Vec2i& value) { json = {{"x", value.x}, {"y", value.y}}; }
void JsonConversions::write(Json& json, const Size& value) { json = {{"w", value.w}, {"h", value.h}}; }

void JsonConversions::write(Json& json, const Rect& value) {
    json = {{"x", value.x}, {"y", value.y}, {"w", value.w}, {"h", value.h}};
}

void JsonConversions::write(Json& json, const Recti& value) {
    json = {{"x", value.x}, {"y", value.y}, {"w", value.w}, {"h", value.h}};
}

void JsonConversions::write(Json& json, const Color& value) {
    json = fmt::format("#{:02x}{:02x}{:02x}{:02x}", value.r, value.g, value.b, value.a);
}

// As text, because JavaScript and many JSON tools keep only 53 bits of a number.
void JsonConversions::write(Json& json, const Random& value) {
    json = {{"state", fmt::format("{:016x}", value.state_)}, {"increment", fmt::format("{:016x}", value.increment_)}};
}

void JsonConversions::read(const Json& json, Vec2& value) {
    const JsonFields fields(json, "Vec2", point_keys);
    value = {fields.number("x"), fields.number("y")};
}

void JsonConversions::read(const Json& json, Vec2i& value) {
    const JsonFields fields(json, "Vec2i", point_keys);
    value = {fields.integer("x"), fields.integer("y")};
}

void JsonConversions::read(const Json& json, Size& value) {
    const JsonFields fields(json, "Size", R"("w" and "h")");
    value = {fields.integer("w"), fields.integer("h")};
}

void JsonConversions::read(const Json& json, Rect& value) {
    const JsonFields fields(json, "Rect", rectangle_keys);
    value = {fields.number("x"), fields.number("y"), fields.number("w"), fields.number("h")};
}

void JsonConversions::read(const Json& json, Recti& value) {
    const JsonFields fields(json, "Recti", rectangle_keys);
    value = {fields.integer("x"), fields.integer("y"), fields.integer("w"), fields.integer("h")};
}

void JsonConversions::read(const Json& json, Color& value) {
    if (!json.is_string()) fail("the JSON of a Color is {}; it must be a string such as \"#ff004d\"", summary_of(json));
    value = Color::hex(json.get_ref<const std::string&>());
}

void JsonConversions::read(const Json& json, Random& value) {
    const JsonFields fields(json, "Random", R"("state" and "increment")");
    Random stream;
    stream.state_ = fields.bits("state");
    stream.increment_ = fields.bits("increment");
    // With an even one the stream could repeat a single number for ever.
    if (stream.increment_ % 2 == 0) fields.refuse("increment", "odd");
    value = stream;
}

}  // namespace parlor::detail
