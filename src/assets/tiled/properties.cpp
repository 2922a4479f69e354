#include "assets/tiled/properties.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "assets/tiled/settings.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "files/paths.hpp"

namespace parlor::tiled {
namespace {

constexpr std::size_t most_class_members = 1 << 16;
constexpr std::int64_t largest_exact_integer = std::int64_t{1} << 53;

/// JSON keeps no types for the members of a class.
std::string_view apparent_type(const Field& value) {
    switch (value.kind()) {
    case Field::Kind::boolean: return "bool";
    case Field::Kind::number:
        return value.text().find_first_of(".e") == std::string_view::npos && value.text().size() < 16 ? "int" : "float";
    case Field::Kind::list: return "list";
    case Field::Kind::record: return "class";
    default: return "string";
    }
}

/// Tiled saves whatever a script has set.
double float_of(const Field& value) {
    using Limits = std::numeric_limits<double>;
    const std::string_view text = value.text_or();
    if (text.empty()) return 0;
    if (text == "inf" || text == "-inf") return text == "inf" ? Limits::infinity() : -Limits::infinity();
    return text == "nan" ? Limits::quiet_NaN() : value.number(Limits::max());
}

/// Whether a value is still of its type, which someone may have changed in its class since. An empty one is 0 or false.
bool suits_type(const Field& value, std::string_view type) {
    if (type != "bool" && type != "int" && type != "object" && type != "float") return true;
    if (value.kind() == Field::Kind::list || value.kind() == Field::Kind::record) return false;
    const std::string text = ascii_lower(value.text_or());
    const std::optional<double> number = detail::parse_number(text);
    if (text.empty()) return true;
    if (type == "bool") return text == "true" || text == "false" || text == "1" || text == "0";
    if (type == "float") return number || value.text() == "inf" || value.text() == "-inf" || value.text() == "nan";
    return number && *number == std::floor(*number);
}

}  // namespace

std::string_view class_of(const Field& owner) { return owner["class"].text_or(owner["type"].text_or()); }

Properties PropertyReader::read_all(const std::string& file, const Field& owner, int depth) {
    const Field all = owner["properties"];
    std::vector<Property> properties;
    for (const Field& entry : all.items()) {
        if (!all.is_xml() && all.kind() == Field::Kind::record) {  // Before Tiled 1.2.
            properties.push_back(
                read_value(file, {entry.key(), owner["propertytypes"][entry.key()].text_or()}, entry, depth));
        } else if (!all.is_xml() || entry.key() == "property") {
            properties.push_back(read_entry(file, entry, depth));
        }
    }
    return Properties(std::move(properties));
}

Property PropertyReader::read_entry(const std::string& file, const Field& entry, int depth) {
    const Typing typing{entry["name"].text_or(), entry["type"].text_or(), entry["propertytype"].text_or()};
    const bool holds_others = entry.is_xml() && (typing.type == "class" || typing.type == "list");
    // XML has text of several lines inside the element.
    return read_value(file, typing, holds_others ? entry : entry["value"].or_else(entry[""]), depth);
}

Property PropertyReader::read_value(const std::string& file, const Typing& typing, const Field& value, int depth) {
    builder_.spend_memory(value, sizeof(Property));
    ++values_;
    std::string_view type = typing.type.empty() ? apparent_type(value) : typing.type;
    if (!suits_type(value, type)) {
        builder_.warn(value,
                      fmt::format("the value of property \"{}\" is not of the type {}, so it stays as it is written",
                                  printable(typing.name), type));
        type = value.kind() == Field::Kind::text && detail::parse_number(value.text()) ? "float" : apparent_type(value);
        if (!suits_type(value, type)) type = "string";
    }
    Property property(typing.name);
    property.type = typing.custom_type;
    if (type == "class" || type == "list") {
        if (depth >= detail::max_nesting) value.refuse("properties are nested more than {} deep", detail::max_nesting);
        property.kind = type == "list" ? PropertyKind::list : PropertyKind::group;
        if (type == "class") {
            property.items = read_members(file, typing.custom_type, value, depth + 1);
            return property;
        }
        std::vector<Property> items;
        for (const Field& item : value.is_xml() ? value.all("item", "") : value.items()) {
            items.push_back(item.kind() == Field::Kind::record ? read_entry(file, item, depth + 1)
                                                               : read_value(file, {}, item, depth + 1));
        }
        property.items = Properties(std::move(items));
    } else if (type == "bool") {
        property.kind = PropertyKind::boolean;
        property.number = !value.text_or().empty() && value.flag_or(false) ? 1 : 0;
    } else if (type == "int") {
        property.kind = PropertyKind::integer;
        if (!value.text_or().empty())
            property.number = static_cast<double>(value.whole(-largest_exact_integer, largest_exact_integer));
    } else if (type == "float") {
        property.kind = PropertyKind::number;
        property.number = float_of(value);
    } else if (type == "color") {
        const std::optional<Color> color = read_color(builder_, value);
        if (color) property.kind = PropertyKind::color;
        property.color = color.value_or(Color::transparent);
    } else if (type == "file") {
        if (value.text_or().empty()) return property;
        property.kind = PropertyKind::file;
        property.text = builder_.property_path(file, value.text());
    } else if (type == "object") {
        if (value.text_or().empty() || value.integer() == 0) return property;
        property.kind = PropertyKind::object;
        property.text = std::to_string(value.integer());
    } else if (value.kind() != Field::Kind::list && value.kind() != Field::Kind::record) {
        property.kind = PropertyKind::text;
        property.text = value.text_or();
    }
    return property;
}

Properties PropertyReader::read_members(const std::string& file, std::string_view class_name, const Field& value,
                                        int depth) {
    const Class& known = class_named(class_name, depth);
    values_ += known.size.value_or(0);
    Properties members;
    if (value.is_xml()) {
        members = read_all(file, value, depth);
    } else {
        std::vector<Property> own;
        for (const Field& member : value.items()) {
            const auto typing = known.members.find(member.key());
            own.push_back(
                read_value(file, typing != known.members.end() ? typing->second : Typing{member.key()}, member, depth));
        }
        members = Properties(std::move(own));
    }
    members.inherit(known.defaults);
    return members;
}

const PropertyReader::Class& PropertyReader::class_named(std::string_view name, int depth) {
    if (!name.empty() && !project_path_) open_project();
    Class& found = classes_[std::string(name)];
    if (!found.definition || found.size) return found;

    const std::size_t before = values_;
    std::vector<Property> defaults;
    for (const Field& member : (*found.definition)["members"].items()) {
        const Typing typing{member["name"].text(), member["type"].text_or(), member["propertyType"].text_or()};
        found.members[typing.name] = typing;
        defaults.push_back(read_value(*project_path_, typing, member["value"], depth));
    }
    found.defaults = Properties(std::move(defaults));
    found.size = std::exchange(values_, before) - before;
    if (found.size > most_class_members) {
        found.definition->refuse("class \"{}\" has more than {} members in all", printable(name), most_class_members);
    }
    return found;
}

void PropertyReader::open_project() {
    project_path_ = "";
    for (std::string_view folder = map_path_; !folder.empty() && project_path_->empty();) {
        folder = folder_of(folder);
        std::vector<std::string> names;
        try {
            names = builder_.files.list(folder);
        } catch (const Error&) {
            return;  // A folder above the map need not be readable.
        }
        std::erase_if(names, [](const std::string& name) {
            return name.starts_with('.') || extension_of(name) != ".tiled-project";
        });
        if (!names.empty()) project_path_ = join_paths(folder, names.front());
    }
    if (project_path_->empty()) return;
    for (const Field& type : builder_.open(*project_path_)["propertyTypes"].items()) {
        if (type["type"].text_or() == "class" && !type["name"].text().empty())
            classes_[std::string(type["name"].text())].definition = type;
    }
}

}  // namespace parlor::tiled
