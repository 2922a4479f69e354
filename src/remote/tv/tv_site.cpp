#include "remote/tv/tv_site.hpp"

#include <array>

#include "core/strings/utf8.hpp"
#include "files/paths.hpp"
#include "remote/http/url.hpp"

namespace parlor::remote {
namespace {

/// The protocol's keys in lower case, and the RemoteButton of each.
constexpr auto tv_keys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"up", "up"},
    {"down", "down"},
    {"left", "left"},
    {"right", "right"},
    {"select", "ok"},
    {"back", "back"},
    {"play", "play"},
    {"rev", "rewind"},
    {"fwd", "forward"},
    {"info", "info"},
    {"instantreplay", "replay"},
    {"home", "home"},
    {"enter", "enter"},
    {"backspace", "backspace"},
});
constexpr std::string_view literal_prefix = "lit_";
constexpr const char* xml_type = "text/xml; charset=utf-8";

std::optional<std::string> button_named(std::string_view key) {
    const std::string name = ascii_lower(key);
    const auto found = std::ranges::find(tv_keys, name, &std::pair<std::string_view, std::string_view>::first);
    return found != tv_keys.end() ? std::optional(std::string(found->second)) : std::nullopt;
}

std::optional<std::string> character_named(std::string_view encoded_key) {
    const bool has_prefix = ascii_lower(encoded_key).starts_with(literal_prefix);
    if (has_prefix) encoded_key.remove_prefix(literal_prefix.size());
    // Clients that encode it as a form's value send a space so.
    std::optional<std::string> text = percent_decoded(has_prefix && encoded_key == "+" ? " " : encoded_key);
    if (!text || text->empty() || (!has_prefix && is_ascii(*text))) return std::nullopt;
    const Character character = first_character(*text);
    if (!character.is_valid() || character.is_control() || character.length != text->size()) return std::nullopt;
    return text;
}

Response wrong_method(const char* right_one) {
    return {.status = 405, .body = std::string("That takes ") + right_one + ".\n", .headers = {{"Allow", right_one}}};
}

}  // namespace

Response TvSite::respond(const Request& request, double now) {
    // Otherwise any site that is open in a browser on this network could steer the game.
    if (request.has_origin) return {403, "A web page cannot be a remote.\n"};

    const std::string_view path = path_in(request.target);
    for (const std::string_view verb : {"/keypress/", "/keydown/", "/keyup/"}) {
        if (!ascii_lower(path).starts_with(verb)) continue;
        if (request.method != "POST") return wrong_method("POST");
        return take_key(verb, path.substr(verb.size()), request.address, now);
    }
    std::string xml;
    if (path == "/") xml = device_description(identity_);
    if (path == "/query/device-info") xml = device_info(identity_);
    // Hubs ask for these before they send any key, and for the media player whenever an app is active.
    if (path == "/query/apps") xml = app_list("apps", identity_);
    if (path == "/query/active-app") xml = app_list("active-app", identity_);
    if (path == "/query/media-player") xml = R"(<player error="false" state="close"/>)";
    if (path == std::string("/launch/") + tv_app_id)
        return request.method == "POST" ? Response{} : wrong_method("POST");
    if (xml.empty()) return {404, "This game takes only keys.\n"};
    if (request.method != "GET" && request.method != "HEAD") return wrong_method("GET");
    return {200, xml, xml_type};
}

Response TvSite::take_key(std::string_view verb, std::string_view encoded_key, const std::string& address, double now) {
    const std::optional<std::string> button = button_named(encoded_key);
    const std::optional<std::string> character = character_named(encoded_key);
    if (!button && !character) return {400, "There is no such key.\n"};
    const auto busy = [] { return Response{503, "The game is not taking input now.\n"}; };
    if (!inbox_.has_room()) return busy();

    Remote& remote = remote_at(address);
    remote.last_heard = now;
    const bool goes_down = verb != "/keyup/";
    const bool goes_up = verb != "/keydown/";
    // A release is never refused, so nothing sticks.
    if (goes_down && !remote.requests.allows(now)) return {429, "That is too many keys a second.\n"};
    if (goes_down && !inbox_.has_room(remote.number)) return busy();

    std::vector<Event> events;
    if (character && goes_down)
        events.emplace_back(RemoteTextEvent{remote.number, RemoteTextEvent::Kind::typed, *character});
    if (button && goes_down && remote.held.insert(*button).second)
        events.emplace_back(RemoteButtonEvent{remote.number, *button, true});
    if (button && goes_up && remote.held.erase(*button) > 0)
        events.emplace_back(RemoteButtonEvent{remote.number, *button, false});
    inbox_.push(remote.number, std::move(events));
    return {};
}

TvSite::Remote& TvSite::remote_at(const std::string& address) {
    const auto found = std::ranges::find(remotes_, address, &Remote::address);
    if (found != remotes_.end()) return *found;
    if (remotes_.size() == max_tv_remotes) remove(std::ranges::min_element(remotes_, {}, &Remote::last_heard));
    const int number = inbox_.take_number();
    inbox_.push(number, {RemoteEvent{number, RemoteEvent::Presence::here, address}});
    remotes_.push_back({number, address});
    return remotes_.back();
}

std::string TvSite::reply(std::string_view datagram, double now) {
    std::string answer = answer_search(datagram, identity_);
    return !answer.empty() && searches_.allows(now) ? answer : "";
}

void TvSite::pass_time(double now) {
    for (Remote& remote : remotes_) {
        if (now - remote.last_heard >= tv_hold_seconds) release(remote);
    }
    const auto quietest = std::ranges::min_element(remotes_, {}, &Remote::last_heard);
    if (quietest != remotes_.end() && now - quietest->last_heard >= tv_stay_seconds) remove(quietest);
}

void TvSite::stop() {
    while (!remotes_.empty()) remove(remotes_.begin());
}

void TvSite::release(Remote& remote) {
    for (const std::string& button : remote.held)
        inbox_.push(remote.number, {RemoteButtonEvent{remote.number, button, false}});
    remote.held.clear();
}

void TvSite::remove(std::vector<Remote>::iterator remote) {
    release(*remote);
    inbox_.push(remote->number, {RemoteEvent{remote->number, RemoteEvent::Presence::gone, remote->address}});
    remotes_.erase(remote);
}

}  // namespace parlor::remote
