// Settings for which Tiled takes its default when it does not know the value. These do so too, with a warning.
#pragma once

#include "assets/levels/builder.hpp"

namespace parlor::tiled {

/// The index of a field's text among the names, or else 0.
int read_choice(detail::LevelBuilder& builder, const detail::Field& field,
                std::initializer_list<std::string_view> names);
/// "#rgb", "#rrggbb" or "#aarrggbb", or else nothing.
std::optional<Color> read_color(detail::LevelBuilder& builder, const detail::Field& field);

}  // namespace parlor::tiled
