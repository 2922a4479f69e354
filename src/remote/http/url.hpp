#pragma once

#include <string_view>

namespace parlor::remote {

/// A request's target without its query.
std::string_view path_in(std::string_view target);
/// Of that name in its query, as it was sent; empty if there is none.
std::string_view query_value(std::string_view target, std::string_view name);
/// The same for a Cookie header.
std::string_view cookie_value(std::string_view cookies, std::string_view name);
/// Of a URL like a Server's, or of a bare number.
int port_in(std::string_view url);

/// It takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret);

}  // namespace parlor::remote
