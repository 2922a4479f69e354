// Clients for servers on this machine. They share no code with those servers, and can misbehave.
#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace parlor::test {

/// To a port of 127.0.0.1, from 127.0.0.`from`.
class Connection {
public:
    static constexpr int patience_ms = 60'000;

    explicit Connection(int port, int from = 1, int kind = SOCK_STREAM)
        : socket_(socket(AF_INET, kind | SOCK_CLOEXEC, 0)) {
        const auto at = [](int host, int number) {
            return sockaddr_in{AF_INET, htons(static_cast<std::uint16_t>(number)), {htonl(0x7f000000 + host)}, {}};
        };
        const sockaddr_in own = at(from, 0);
        const sockaddr_in server = at(1, port);
        const int yes = 1;
        setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
        has_ended_ = bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
                     connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0;
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { close(socket_); }

    void write(std::string_view bytes) const { send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
    /// Ends it with no goodbye.
    void cut() const { shutdown(socket_, SHUT_RDWR); }

    /// Adds to `input`, and returns whether anything came.
    bool read(int wait_ms = patience_ms) {
        pollfd wanted{socket_, POLLIN, 0};
        if (has_ended_ || poll(&wanted, 1, wait_ms) != 1) return false;
        char bytes[65536];
        const ssize_t size = recv(socket_, bytes, sizeof bytes, 0);
        has_ended_ = size <= 0;
        if (size > 0) input.append(bytes, static_cast<std::size_t>(size));
        return size > 0;
    }

    bool has_ended() {
        while (read(0)) {
        }
        return has_ended_;
    }

    struct Reply {
        int status = 0;  ///< 0 if there was none.
        std::string header{};
        std::string body{};
    };

    /// `headers` end with a line end each.
    Reply request(const std::string& method, const std::string& target, const std::string& headers = "") {
        write(method + " " + target + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers + "\r\n");
        return reply(method != "HEAD");
    }

    Reply reply(bool has_body = true) {
        while (input.find("\r\n\r\n") == std::string::npos) {
            if (!read()) return {};
        }
        const std::string header = take(input.find("\r\n\r\n") + 4);
        const std::size_t length = header.find("Content-Length: ");
        const std::size_t size = has_body && length != std::string::npos ? std::stoul(header.substr(length + 16)) : 0;
        while (input.size() < size && read()) {
        }
        return {std::stoi(header.substr(9)), header, take(size)};
    }

    std::string take(std::size_t size) {
        std::string taken = input.substr(0, size);
        input.erase(0, size);
        return taken;
    }

    std::string input;

private:
    int socket_;
    bool has_ended_;
};

class WebSocket : public Connection {
public:
    enum Opcode { text = 1, binary = 2, goodbye = 8, ping = 9, pong = 10 };

    WebSocket(int port, const std::string& target) : Connection(port) {
        status = request("GET", target,
                         "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                         "Sec-WebSocket-Key: cGFybG9yIHRlc3Qga2V5IQ==\r\n")
                     .status;
    }

    /// To the game at that join URL.
    explicit WebSocket(const std::string& url, const std::string& more = "")
        : WebSocket(std::stoi(url.substr(url.rfind(':') + 1)), "/ws" + url.substr(url.find('?')) + more) {}

    static std::string frame(std::string_view payload, Opcode opcode = text) {
        std::string bytes{static_cast<char>(0x80 | opcode)};
        const std::size_t size = payload.size();
        const int size_bytes = size < 126 ? 0 : (size < 65536 ? 2 : 8);
        bytes += static_cast<char>(0x80 | (size_bytes == 0 ? size : (size_bytes == 2 ? 126 : 127)));
        for (int at = size_bytes - 1; at >= 0; --at) bytes += static_cast<char>(std::uint64_t{size} >> 8 * at);
        constexpr std::string_view mask = "\x12\x34\x56\x78";
        bytes += mask;
        for (std::size_t at = 0; at < size; ++at) bytes += static_cast<char>(payload[at] ^ mask[at % 4]);
        return bytes;
    }

    void say(std::string_view message) const { write(frame(message)); }
    void say_goodbye(int code) const {
        write(frame(std::string{static_cast<char>(code >> 8), static_cast<char>(code)}, goodbye));
    }

    /// The next whole message, if one comes.
    std::optional<std::string> hear(int wait_ms = 0) {
        do {
            while (const std::optional<std::size_t> size = take_frame_header()) {
                std::string payload = take(*size);
                if (opcode_ == ping) write(frame(payload, pong));
                if (opcode_ == goodbye) close_code = (payload[0] & 0xff) << 8 | (payload[1] & 0xff);
                if (opcode_ == text) return payload;
            }
        } while (close_code == 0 && read(wait_ms));
        return std::nullopt;
    }

    int status = 0;      ///< 101 if it was let in.
    int close_code = 0;  ///< Once `hear` has come to it.

private:
    /// Only if the whole frame is there. Gives its size.
    std::optional<std::size_t> take_frame_header() {
        if (input.size() < 2) return std::nullopt;
        std::size_t size = input[1] & 0x7f;
        const std::size_t header = size < 126 ? 2 : (size == 126 ? 4 : 10);
        if (input.size() < header) return std::nullopt;
        if (header > 2) size = 0;
        for (std::size_t at = 2; at < header; ++at) size = size << 8 | (input[at] & 0xff);
        if (input.size() < header + size) return std::nullopt;
        if ((input[0] & 0x80) == 0) throw std::runtime_error("this client does not take fragments");
        opcode_ = take(header)[0] & 0xf;
        return size;
    }

    int opcode_ = 0;
};

}  // namespace parlor::test
