#include "remote/phones/phone_site.hpp"

#include <fmt/format.h>

#include <array>

#include "core/bytes.hpp"
#include "core/strings/utf8.hpp"
#include "files/paths.hpp"
#include "parlor/core/error.hpp"
#include "parlor_phone_page.hpp"
#include "remote/http/static_files.hpp"
#include "remote/http/url.hpp"

namespace parlor::remote {
namespace {

/// The stock page's files are here. They hold no secret, so they need no key, and the page no cookie.
constexpr std::string_view stock_folder = "/parlor/";

}  // namespace

PhoneSite::PhoneSite(PhoneHub phones, std::string key, int port, SharedFiles own_page)
    : hub(std::move(phones)),
      key_(std::move(key)),
      // Browsers do not keep the cookies of different ports apart.
      cookie_name_(fmt::format("parlor_{}", port)),
      stock_page_(parlor_phone_page()),
      own_page_(std::move(own_page)) {}

Response PhoneSite::respond(const Request& request, double /*now*/) {
    if (request.method != "GET" && request.method != "HEAD")
        return {.status = 405, .body = "Only GET works here.\n", .headers = {{"Allow", "GET, HEAD"}}};
    const std::string_view path = path_in(request.target);
    if (path.starts_with(stock_folder)) return file_in(*stock_page_, path.substr(stock_folder.size()));

    const bool is_entrance = path == "/" || path == "/ws";
    const bool has_key = is_same_secret(query_value(request.target, "key"), key_) ||
                         (!is_entrance && is_same_secret(cookie_value(request.cookies, cookie_name_), key_));
    if (!has_key) {
        Response refusal = file_in(*stock_page_, "wrong_key.html");
        refusal.status = 403;
        return refusal;
    }
    if (path == "/") return front_page();
    if (path == "/ws")
        return request.wants_socket ? Response{Response::open_socket} : Response{426, "This is a WebSocket.\n"};
    return own_page_ && path.starts_with('/') ? file_in(*own_page_, path.substr(1))
                                              : Response{404, "There is no such file.\n"};
}

Response PhoneSite::front_page() const {
    Response response = file_in(own_page_ ? *own_page_ : *stock_page_, "index.html");
    // Its address holds the key.
    response.headers.emplace_back("Referrer-Policy", "no-referrer");
    if (own_page_) {
        response.headers.emplace_back("Set-Cookie",
                                      fmt::format("{}={}; HttpOnly; SameSite=Strict", cookie_name_, key_));
    } else {
        // Older Safari does not count a WebSocket as 'self'.
        response.headers.emplace_back("Content-Security-Policy",
                                      "default-src 'self'; connect-src 'self' ws:; img-src data:");
    }
    return response;
}

void PhoneSite::opened(SocketId socket, const Request& request, double now) {
    const auto value = [&](std::string_view name) { return query_value(request.target, name); };
    hub.opened(socket, {value("resume"), value("rejoin"), value("beat") == "1"}, now);
}

}  // namespace parlor::remote
