#pragma once

#include <charconv>
#include <string>
#include <string_view>

#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::remote {

/// Where to listen. An empty address is all of the machine's, and port 0 is any free one.
struct Place {
    std::string address{};
    int port = 0;
};

/// Reads "ADDRESS:PORT", or an empty text.
inline Place place_named(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    std::string_view address = text.substr(0, colon);
    if (address.starts_with('[') && address.ends_with(']')) address = address.substr(1, address.size() - 2);
    Place place{std::string(address)};
    const std::string_view digits = colon != std::string_view::npos ? text.substr(colon + 1) : "";
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), place.port);
    if (!text.empty() && (error != std::errc() || end != digits.data() + digits.size()))
        fail("cannot listen on \"{}\": write an address and a port, as in 0.0.0.0:4000", printable(text));
    return place;
}

}  // namespace parlor::remote
