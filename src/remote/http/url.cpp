#include "remote/http/url.hpp"

#include <algorithm>
#include <charconv>

namespace parlor::remote {
namespace {

std::string_view value_among(std::string_view pairs, char separator, std::string_view name) {
    while (!pairs.empty()) {
        std::string_view pair = pairs.substr(0, pairs.find(separator));
        pairs.remove_prefix(std::min(pair.size() + 1, pairs.size()));
        if (pair.starts_with(' ')) pair.remove_prefix(1);
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    }
    return {};
}

}  // namespace

std::string_view path_in(std::string_view target) { return target.substr(0, target.find('?')); }

std::string_view query_value(std::string_view target, std::string_view name) {
    return value_among(target.substr(std::min(path_in(target).size() + 1, target.size())), '&', name);
}

std::string_view cookie_value(std::string_view cookies, std::string_view name) {
    return value_among(cookies, ';', name);
}

int port_in(std::string_view url) {
    url.remove_prefix(url.rfind(':') + 1);
    int port = 0;
    std::from_chars(url.data(), url.data() + url.size(), port);
    return port;
}

bool is_same_secret(std::string_view given, std::string_view secret) {
    if (given.size() != secret.size()) return false;
    int difference = 0;
    for (std::size_t at = 0; at < secret.size(); ++at) difference |= given[at] ^ secret[at];
    return difference == 0;
}

}  // namespace parlor::remote
