#pragma once

#include "assets/ldtk/definitions.hpp"

namespace parlor::ldtk {

/// Reads the fields of a level, or of the entities of one layer.
struct FieldReader {
    LevelBuilder& builder;
    Definitions& definitions;
    const std::string& project;  ///< Its path, from which all others count.
    detail::LevelSpace space;
    int grid = 16;  ///< With `offset`, it says where the middle of a point's cell is.
    Vec2 offset{};

    Properties read(const Field& owner) const;

private:
    Property read_value(std::string_view name, std::string_view type, const Field& value) const;
};

}  // namespace parlor::ldtk
