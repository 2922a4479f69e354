#include "parlor/tiles/properties.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/shared_count.hpp"
#include "core/strings/suggest.hpp"

namespace parlor {
namespace {

[[noreturn]] void refuse_kind(const Property& property, std::string_view wanted) {
    constexpr auto kinds =
        std::to_array<std::string_view>({"without a value", "true or false", "an integer", "a number", "text",
                                         "a colour", "a point", "a file", "an object", "a list", "a class"});
    fail("the property \"{}\" is {}, but is read as {}; change its type in the editor", printable(property.name),
         kinds[static_cast<std::size_t>(property.kind)], wanted);
}

bool is_numeric(const Property& property) {
    return property.kind == PropertyKind::integer || property.kind == PropertyKind::number;
}

}  // namespace

/// Either a list of its own, or two others, of which the first wins. So inheriting copies nothing.
struct Properties::Data {
    std::vector<Property> own{};
    std::vector<std::size_t> by_name{};
    std::array<Properties, 2> parts{};
};

Properties::Properties(std::initializer_list<Property> properties) : Properties(std::vector(properties)) {}

Properties::Properties(std::vector<Property> properties) {
    if (properties.empty()) return;
    std::vector<std::size_t> by_name(properties.size());
    std::iota(by_name.begin(), by_name.end(), 0);
    std::ranges::sort(by_name, [&](std::size_t a, std::size_t b) {
        const int order = properties[a].name.compare(properties[b].name);
        return order != 0 ? order < 0 : a > b;
    });
    data_ = detail::share<const Data>(Data{std::move(properties), std::move(by_name)});
}

const Property* Properties::find(std::string_view name) const {
    if (!data_) return nullptr;
    for (const Properties& part : data_->parts) {
        if (const Property* found = part.find(name)) return found;
    }
    const auto name_at = [&](std::size_t index) -> std::string_view { return data_->own[index].name; };
    const auto found = std::ranges::lower_bound(data_->by_name, name, {}, name_at);
    return found != data_->by_name.end() && name_at(*found) == name ? &data_->own[*found] : nullptr;
}

const Property& Properties::operator[](std::string_view name) const {
    if (const Property* found = find(name)) return *found;
    std::vector<std::string> names;
    std::ranges::transform(list(), std::back_inserter(names), &Property::name);
    fail("there is no property \"{}\"{}", name, printable(did_you_mean(name, names)));
}

std::string Properties::get(std::string_view name, const char* fallback) const {
    return get<std::string>(name, std::string(fallback));
}

std::vector<Property> Properties::list() const {
    if (!data_) return {};
    if (!data_->own.empty()) return data_->own;
    const auto& [first, second] = data_->parts;
    std::vector<Property> all = first.list();
    for (Property& inherited : second.list()) {
        if (first.find(inherited.name) == nullptr) all.push_back(std::move(inherited));
    }
    return all;
}

void Properties::inherit(const Properties& defaults) {
    if (defaults.empty()) return;
    data_ = empty() ? defaults.data_ : detail::share<const Data>(Data{.parts = {*this, defaults}});
}

Property::Property(std::string_view key) : name(key) {}
Property::Property(std::string_view key, bool value) : name(key), kind(PropertyKind::boolean), number(value ? 1 : 0) {}
Property::Property(std::string_view key, int value) : name(key), kind(PropertyKind::integer), number(value) {}
Property::Property(std::string_view key, double value) : name(key), kind(PropertyKind::number), number(value) {}
Property::Property(std::string_view key, const char* value) : Property(key, std::string_view(value)) {}
Property::Property(std::string_view key, std::string_view value) : name(key), kind(PropertyKind::text), text(value) {}
Property::Property(std::string_view key, Color value) : name(key), kind(PropertyKind::color), color(value) {}
Property::Property(std::string_view key, Vec2 value) : name(key), kind(PropertyKind::point), point(value) {}

void Property::read(bool& value) const {
    if (kind != PropertyKind::boolean) refuse_kind(*this, "true or false");
    value = number != 0;
}

void Property::read(int& value) const {
    using Limits = std::numeric_limits<int>;
    if (!is_numeric(*this)) refuse_kind(*this, "an integer");
    if (number != std::floor(number) || number < Limits::min() || number > Limits::max()) {
        fail("the property \"{}\" is {}, which is read as an int, and does not fit in one", printable(name), number);
    }
    value = static_cast<int>(number);
}

void Property::read(float& value) const {
    constexpr double largest = std::numeric_limits<float>::max();
    value = static_cast<float>(std::clamp(as<double>(), -largest, largest));
}

void Property::read(double& value) const {
    if (!is_numeric(*this)) refuse_kind(*this, "a number");
    value = number;
}

void Property::read(std::string& value) const {
    if (kind != PropertyKind::text && kind != PropertyKind::file && kind != PropertyKind::object) {
        refuse_kind(*this, "text");
    }
    value = text;
}

void Property::read(Color& value) const {
    if (kind != PropertyKind::color) refuse_kind(*this, "a colour");
    value = color;
}

void Property::read(Vec2& value) const {
    if (kind != PropertyKind::point) refuse_kind(*this, "a point");
    value = point;
}

}  // namespace parlor
