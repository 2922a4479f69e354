#pragma once

#include "assets/formats/cursor.hpp"
#include "parlor/assets/import.hpp"

namespace parlor::aseprite {

using detail::Cursor;

/// Leaves out the properties of extensions. `values_left` is the file's allowance, which this draws on.
UserData read_user_data(Cursor in, int& values_left);

}  // namespace parlor::aseprite
