#pragma once

#include "assets/levels/builder.hpp"

namespace parlor::tiled {

using detail::Field;
using detail::LevelBuilder;

/// Reads properties. A map holds only those that differ from their class's, so this looks for the rest in the nearest
/// ".tiled-project" file, in the map's folder or above it.
class PropertyReader {
public:
    PropertyReader(LevelBuilder& builder, std::string map_path) : builder_(builder), map_path_(std::move(map_path)) {}

    /// Those of a map, a layer, a tile or an object that is in `file`.
    Properties own(const std::string& file, const Field& owner) { return read_all(file, owner, 0); }
    Properties defaults_of(std::string_view class_name) { return class_named(class_name, 0).defaults; }

private:
    /// What is known of a value besides itself.
    struct Typing {
        std::string_view name{};
        std::string_view type{};
        std::string_view custom_type{};
    };

    struct Class {
        std::optional<Field> definition{};
        std::map<std::string_view, Typing> members{};
        Properties defaults{};
        std::optional<std::size_t> size{};  ///< With its members' members. Nothing until it has been read.
    };

    Properties read_all(const std::string& file, const Field& owner, int depth);
    Property read_entry(const std::string& file, const Field& entry, int depth);
    Property read_value(const std::string& file, const Typing& typing, const Field& value, int depth);
    Properties read_members(const std::string& file, std::string_view class_name, const Field& value, int depth);
    const Class& class_named(std::string_view name, int depth);
    void open_project();

    LevelBuilder& builder_;
    std::string map_path_;
    std::optional<std::string> project_path_;  ///< Empty once it is known that there is none.
    std::map<std::string, Class> classes_;
    std::size_t values_ = 0;  ///< So far, counting a class's each time that it is used.
};

/// Tiled has called it "type", "class", and then "type" again on objects and tiles.
std::string_view class_of(const Field& owner);

}  // namespace parlor::tiled
