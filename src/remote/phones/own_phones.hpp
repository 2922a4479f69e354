#pragma once

#include <string>

#include "parlor/remote/phones.hpp"

namespace parlor::remote {

/// Listens for the phones of one machine of an online match, whose player has asked for that, and returns their URL.
/// The game knows nothing of it, and sees the phones as that machine's players.
std::string open_own_phones(Context& context, const PhoneOptions& options);

}  // namespace parlor::remote
