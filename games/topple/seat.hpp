#pragma once

#include <parlor/input.hpp>

namespace topple {

/// One of the four places in a match.
struct Seat {
    enum class Kind { empty, computer, person };

    /// Whether a person has the seat, and their pad or phone is connected. If it is not, a computer stands in.
    bool is_manned(const parlor::Input& input) const {
        return kind == Kind::person && input.player(player).id() == player_id && !input.player(player).is_away();
    }

    Kind kind = Kind::computer;
    int player = 0;     ///< A person's index in the input.
    int player_id = 0;  ///< Tells that person from whoever has the index later.
    int wins = 0;
};

}  // namespace topple
