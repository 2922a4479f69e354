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

/// Named values, as editors attach them to things: a plain value, whose copies share their data.
class Properties {
public:
    Properties() = default;
    /// `{{"sound", "glass"}, {"coins", 3}}`. Of two with one name, the later is found.
    Properties(std::initializer_list<Property> properties);
    explicit Properties(std::vector<Property> properties);

    /// Throws if there is none of that name, or it is not of that type. `Property::as` lists the types.
    template <typename T>
    T get(std::string_view name) const;
    /// The fallback stands in for one that is missing or has no value.
    template <typename T>
    T get(std::string_view name, T fallback) const;
    std::string get(std::string_view name, const char* fallback) const;

    /// Null if there is none of that name.
    const Property* find(std::string_view name) const;
    /// Throws if there is none.
    const Property& operator[](std::string_view name) const;
    bool empty() const { return !data_; }
    /// Its own in their order, and then those that it inherits.
    std::vector<Property> list() const;

    /// Gives it those that it lacks.
    void inherit(const Properties& defaults);

private:
    struct Data;
    detail::SharedData<const Data> data_;
};

enum class PropertyKind {
    none,  ///< It was left without a value.
    boolean,
    integer,
    number,
    text,  ///< An enum's value too.
    color,
    point,   ///< In the world.
    file,    ///< `text` is its path among the assets.
    object,  ///< `text` is a MapObject's id.
    list,    ///< Its `items` have no names.
    group,   ///< Its `items` are the members of a class.
};

struct Property {
    std::string name;
    PropertyKind kind = PropertyKind::none;
    std::string type;   ///< The name of its enum or class, if it has one.
    double number = 0;  ///< Of a boolean and an integer too.
    std::string text;
    Color color = Color::transparent;
    Vec2 point;
    Properties items;

    explicit Property(std::string_view key = "");
    Property(std::string_view key, bool value);
    Property(std::string_view key, int value);
    Property(std::string_view key, double value);
    Property(std::string_view key, const char* value);
    Property(std::string_view key, std::string_view value);
    Property(std::string_view key, Color value);
    Property(std::string_view key, Vec2 value);

    /// As bool, int, float, double, std::string, Color or Vec2. Throws unless it is of that kind; but an integer is a
    /// number too, a whole number an integer, and a file or an object text.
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
