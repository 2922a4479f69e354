// How a game describes itself to apps that look for a TV.
#pragma once

#include <string>
#include <string_view>

namespace parlor::remote {

struct TvIdentity {
    std::string name{};
    std::string serial{};
    std::string url{};
};

/// The answer to an SSDP search for `roku:ecp`, or for everything; empty for any other datagram.
std::string answer_search(std::string_view datagram, const TvIdentity& tv);
/// The XML at the URL that the answer gives.
std::string device_description(const TvIdentity& tv);
/// The XML of /query/device-info.
std::string device_info(const TvIdentity& tv);

/// The id of the one app that there is, the game. A Roku gives it to the app that a developer has installed.
inline constexpr const char* tv_app_id = "dev";
/// The XML of /query/apps or /query/active-app, whose root elements have those names.
std::string app_list(const char* root, const TvIdentity& tv);

}  // namespace parlor::remote
