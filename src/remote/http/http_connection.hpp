#pragma once

#include <fmt/format.h>

#include <functional>
#include <memory>

#include "core/log.hpp"
#include "remote/http/beast.hpp"
#include "remote/http/site.hpp"
#include "remote/limits.hpp"

namespace parlor::remote {

/// Answers requests, one after another. It lives for as long as it waits for something.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    using Upgrade = std::function<void(TcpSocket, RawRequest, Request)>;

    HttpConnection(TcpSocket socket, std::string client, Site& site, Upgrade upgrade)
        : address(std::move(client)), socket_(std::move(socket)), site_(site), upgrade_(std::move(upgrade)) {}

    void read() {
        deadline = seconds_now() + request_seconds;
        // Beast's own limit does not hold for a header that comes a line at a time.
        asio::async_read_until(socket_, asio::dynamic_buffer(input_, max_header_bytes), "\r\n\r\n",
                               [self = shared_from_this()](ErrorCode error, std::size_t size) {
                                   if (error == asio::error::not_found) self->write({431, "The header is too long.\n"});
                                   if (!error && self->is_open()) self->answer(size);
                               });
    }

    bool is_open() const { return socket_.is_open(); }

    void drop() {
        ErrorCode ignored;
        std::ignore = socket_.close(ignored);
    }

    const std::string address;
    double deadline = 0;
    bool is_welcome = false;  ///< It is being sent what it asked for.

private:
    void answer(std::size_t header_size) {
        http::request_parser<http::empty_body> parser;
        parser.header_limit(max_header_bytes);
        ErrorCode error;
        parser.put(asio::buffer(input_.data(), header_size), error);
        input_.erase(0, header_size);
        if (error || !parser.is_header_done()) return write({400, "That is not HTTP.\n"});

        // No request here needs its body, so one that has any is the connection's last.
        const bool goes_on = parser.is_done() && parser.keep_alive();
        const RawRequest& raw = parser.get();
        Request request{.method = std::string(raw.method_string()),
                        .target = std::string(raw.target()),
                        .cookies = std::string(raw[http::field::cookie]),
                        .address = address,
                        .real_ip = std::string(raw["X-Real-IP"]),
                        .has_origin = raw.count(http::field::origin) > 0,
                        .wants_socket = websocket::is_upgrade(raw)};
        const Response response = respond(request);
        if (response.status == Response::open_socket)
            return upgrade_(std::move(socket_), parser.release(), std::move(request));
        write(response, goes_on && response.status < 400, request.method != "HEAD");
    }

    Response respond(const Request& request) try {
        return site_.respond(request, seconds_now());
    } catch (const std::exception& error) {
        warn("{} could not be served: {}", printable(request.target.substr(0, request.target.find('?'))), error.what());
        return {500, "The game could not answer that.\n"};
    }

    void write(const Response& response, bool goes_on = false, bool with_body = true) {
        output_ = fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n",
                              response.status, std::string(http::obsolete_reason(http::int_to_status(response.status))),
                              response.type, response.body.size(), goes_on ? "keep-alive" : "close");
        for (const auto& [name, value] : response.headers) output_ += fmt::format("{}: {}\r\n", name, value);
        output_ += "Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n\r\n";
        if (with_body) output_ += response.body;

        deadline = seconds_now() + request_seconds;
        is_welcome = response.status < 400;
        asio::async_write(socket_, asio::buffer(output_),
                          [self = shared_from_this(), goes_on](ErrorCode error, std::size_t) {
                              self->is_welcome = false;
                              self->output_ = {};
                              if (error) return;
                              if (goes_on) return self->read();
                              std::ignore = self->socket_.shutdown(TcpSocket::shutdown_send, error);
                              self->deadline = seconds_now() + linger_seconds;
                              self->linger();
                          });
    }

    /// To close with unread input would reset the connection, and the client could lose the response.
    void linger() {
        input_.resize(max_header_bytes);
        socket_.async_read_some(asio::buffer(input_), [self = shared_from_this()](ErrorCode error, std::size_t) {
            if (!error) self->linger();
        });
    }

    static constexpr double linger_seconds = 1;

    TcpSocket socket_;
    Site& site_;
    Upgrade upgrade_;
    std::string input_;
    std::string output_;
};

}  // namespace parlor::remote
