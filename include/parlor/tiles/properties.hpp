#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/shared_data.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor {

struct Property;

/// Named, typed values, like the custom properties in a level editor. It is a plain value, whose copies share their
/// data.
class Properties {
public:
    Properties() = default;
    /// Makes properties from a list such as `{{"sound", "glass"}, {"coins", 3}}`. If two have the same name, the later
    /// one is used.
    Properties(std::initializer_list<Property> properties);
    explicit Properties(std::vector<Property> properties);

    /// Returns a property's value. Throws if there is none of that name, or it has another type. `Property::as` lists
    /// the types.
    template <typename T>
    T get(std::string_view name) const;
    /// Returns a property's value, or `fallback` if it is missing or has no value. Throws if it has another type.
    template <typename T>
    T get(std::string_view name, T fallback) const;
    /// Returns a text property's value, or `fallback` if it is missing or has no value. Throws if it has another type.
    std::string get(std::string_view name, const char* fallback) const;

    /// Returns the property of that name, or null if there is none.
    const Property* find(std::string_view name) const;
    /// Returns the property of that name. Throws if there is none.
    const Property& operator[](std::string_view name) const;
    bool empty() const { return !data_; }
    /// Returns all the properties: its own in their order, and then the inherited ones.
    std::vector<Property> list() const;

    /// Adds the properties of `defaults` whose names are not here yet.
    void inherit(const Properties& defaults);

private:
    struct Data;
    detail::SharedData<const Data> data_;
};

/// The type of a Property's value.
enum class PropertyKind {
    none,  ///< The property was left without a value.
    boolean,
    integer,
    number,
    text,  ///< A string, or an enum's value.
    color,
    point,   ///< A position in the world.
    file,    ///< A file, whose path among the assets is in `text`.
    object,  ///< A reference to a MapObject, whose id is in `text`.
    list,    ///< A list, whose `items` have no names.
    group,   ///< An instance of a class, whose members are in `items`.
};

/// One named value. Its `kind` says which field holds the value, and `as` reads it with a check.
struct Property {
    std::string name;
    PropertyKind kind = PropertyKind::none;
    std::string type;   ///< The name of the property's enum or class, if it has one.
    double number = 0;  ///< The value of a number, an integer or a boolean.
    std::string text;
    Color color = Color::transparent;
    Vec2 point;
    Properties items;  ///< The elements of a list, or the members of a group.

    explicit Property(std::string_view key = "");
    Property(std::string_view key, bool value);
    Property(std::string_view key, int value);
    Property(std::string_view key, double value);
    Property(std::string_view key, const char* value);
    Property(std::string_view key, std::string_view value);
    Property(std::string_view key, Color value);
    Property(std::string_view key, Vec2 value);

    /// Returns the value as a bool, int, float, double, std::string, Color or Vec2. Throws if it is of another kind. An
    /// integer can be read as a float or a double, a whole number as an int, and a file or an object as a string.
    template <typename T>
    T as() const {
        T value{};
        read(value);
        return value;
    }

private:
    void read(bool& value) const;
    void read(int& value) const;
    void read(float& value) const;
    void read(double& value) const;
    void read(std::string& value) const;
    void read(Color& value) const;
    void read(Vec2& value) const;
};

template <typename T>
T Properties::get(std::string_view name) const {
    return (*this)[name].template as<T>();
}

template <typename T>
T Properties::get(std::string_view name, T fallback) const {
    const Property* found = find(name);
    if (found == nullptr || found->kind == PropertyKind::none) return fallback;
    return found->template as<T>();
}

}  // namespace parlor
