#pragma once

#include <string_view>

namespace topple {

/// What a player earns by dropping pieces.
enum class Trick {
    bump,  ///< Throws a ball at the tallest rival tower.
    blow,  ///< Sends a gust across all the other lanes.
    glue,  ///< Makes the next piece stick to whatever it touches.
};

constexpr std::string_view name_of(Trick trick) {
    if (trick == Trick::bump) return "Bump";
    return trick == Trick::blow ? "Blow" : "Glue";
}

}  // namespace topple
