#include "net/transport/link.hpp"

#include <algorithm>
#include <charconv>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"
#include "remote/relay/protocol.hpp"

namespace parlor::net {
namespace {

/// A web link has the room's link after this. No server sees a fragment, so the code stays out of their logs.
constexpr std::string_view web_marker = "#join=";

/// People type a code in small letters, with spaces or dashes, and with the letters that look like digits.
std::string tidy_code(std::string_view text) {
    std::string code;
    for (const char typed : text) {
        const char letter = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
        if (letter != ' ' && letter != '-')
            code += letter == 'O' ? '0' : (letter == 'I' || letter == 'L' ? '1' : letter);
    }
    return code;
}

}  // namespace

RelayAddress parse_relay_address(std::string_view url) {
    const auto refuse = [url] {
        fail("\"{}\" is not a relay's address, such as ws://192.168.1.7:4000 or wss://relay.example.com",
             printable(url));
    };
    RelayAddress address{.is_secure = url.starts_with("wss://")};
    const bool is_plain = std::ranges::all_of(
        url, [](char letter) { return letter > ' ' && letter < 0x7f && letter != '#' && letter != '@'; });
    if (!is_plain || !(address.is_secure || url.starts_with("ws://"))) refuse();
    url.remove_prefix(url.find("//") + 2);
    const std::string_view authority = url.substr(0, url.find_first_of("/?"));
    address.authority = authority;
    address.target = url.substr(authority.size());

    const std::size_t colon = authority.rfind(':');
    const bool has_port = colon != std::string_view::npos && !authority.ends_with(']');
    std::string_view host = has_port ? authority.substr(0, colon) : authority;
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    address.host = host;
    address.port = has_port ? authority.substr(colon + 1) : (address.is_secure ? "443" : "80");
    std::uint16_t port = 0;
    const char* const end = address.port.data() + address.port.size();
    if (host.empty() || std::from_chars(address.port.data(), end, port).ptr != end || port == 0) refuse();
    return address;
}

std::string room_code(std::string_view random_hex) {
    std::string code;
    for (; random_hex.size() >= 2; random_hex.remove_prefix(2)) {
        std::uint8_t byte = 0;
        const char* const pair = &random_hex.front();
        std::from_chars(pair, pair + 2, byte, 16);
        code += remote::relay::code_alphabet[byte % remote::relay::code_alphabet.size()];
    }
    return code;
}

std::string room_link(std::string_view relay, std::string_view code) {
    if (parse_relay_address(relay).target.find('?') != std::string::npos)
        fail("a relay's address cannot have a query, as \"{}\" has", printable(relay));
    return fmt::format("{}{}{}", relay, relay.ends_with('/') ? "" : "/", code);
}

std::string web_link(std::string_view web_address, std::string_view link) {
    return fmt::format("{}{}{}", web_address, web_marker, link);
}

std::string link_from_text(std::string_view text, std::string_view usual_relay) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    const std::size_t marker = text.find(web_marker);
    const std::string link = marker != std::string_view::npos
                                 ? percent_decoded(text.substr(marker + web_marker.size())).value_or("")
                                 : std::string(text);

    const std::size_t slash = link.rfind('/');
    const std::string code = tidy_code(std::string_view(link).substr(slash + 1));
    if (!remote::relay::is_room_code(code))
        fail("\"{}\" is neither the link nor the code of a match.", printable(text));
    if (slash == std::string::npos && usual_relay.empty())
        fail("This game has no usual relay, so a code is not enough. Ask the host for the whole link.");
    return room_link(slash != std::string::npos ? std::string_view(link).substr(0, slash) : usual_relay, code);
}

}  // namespace parlor::net
