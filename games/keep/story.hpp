// The cutscenes, and all that anybody says.
#pragma once

#include "room.hpp"

namespace keep {

class Beacon;

/// These two go by the names of Tiled objects, and throw for any other.
Who person_named(std::string_view name);
std::string sign_text(parlor::Context& ctx, std::string_view name);

parlor::Sequence opening(Room& room);
parlor::Sequence talk_to(Room& room, Who who);
parlor::Sequence show_treasure(Room& room, parlor::Vec2 position, std::string kind, int count);
parlor::Sequence all_torches_burn(Room& room);
parlor::Sequence faint(Room& room);
parlor::Sequence meet_moth(Room& room);
parlor::Sequence moth_falls(Room& room);
parlor::Sequence light_beacon(Room& room, Beacon& beacon);

}  // namespace keep
