#include "assets/ldtk/fields.hpp"

#include <limits>

namespace parlor::ldtk {

Properties FieldReader::read(const Field& owner) const {
    std::vector<Property> properties;
    for (const Field& field : owner["fieldInstances"].items()) {
        const std::string_view name = field["__identifier"].text();
        const std::string_view type = field["__type"].text();
        const Field value = field["__value"];
        if (!type.starts_with("Array<") || !type.ends_with('>')) {
            properties.push_back(read_value(name, type, value));
            continue;
        }
        std::vector<Property> items;
        for (const Field& item : value.items()) items.push_back(read_value("", type.substr(6, type.size() - 7), item));
        Property& list = properties.emplace_back(name);
        list.kind = PropertyKind::list;
        list.items = Properties(std::move(items));
    }
    return Properties(std::move(properties));
}

Property FieldReader::read_value(std::string_view name, std::string_view type, const Field& value) const {
    builder.spend_memory(value, sizeof(Property) + type.size());
    if (!value) return Property(name);
    if (type == "Int")
        return {name, static_cast<int>(value.whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()))};
    if (type == "Float") return {name, value.number(std::numeric_limits<double>::max())};
    if (type == "Bool") return {name, value.flag_or(false)};
    if (type == "Color") return {name, value.color_or(Color::black)};
    if (type == "Point") {
        const Vec2 cell = Vec2i{value["cx"].integer(), value["cy"].integer()};
        return {name, space.point(offset + (cell + Vec2{0.5f, 0.5f}) * static_cast<float>(grid))};
    }
    if (type == "Tile") {
        const Tile tile = definitions.picture(value);
        Property property = tile.empty() ? Property(name) : Property(name, static_cast<int>(tile.id()));
        property.type = type;
        return property;
    }
    if (type == "EntityRef") {
        Property property(name, value["entityIid"].text());
        property.kind = PropertyKind::object;
        property.items = {{"level", value["levelIid"].text_or()}};
        return property;
    }
    if (value.kind() == Field::Kind::list || value.kind() == Field::Kind::record)
        return Property(name);  // A newer type.

    Property property(name, value.text());
    if (type == "FilePath") {
        property.kind = PropertyKind::file;
        property.text = builder.property_path(project, value.text());
    }
    if (const std::size_t dot = type.find("Enum."); dot != std::string_view::npos) property.type = type.substr(dot + 5);
    return property;
}

}  // namespace parlor::ldtk
