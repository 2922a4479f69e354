#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "remote/http/site.hpp"

namespace parlor::net {

/// A WebSocket to a relay. No call waits for the network, but for the destructor, which gives what was sent a moment to
/// leave.
class Connection {
public:
    struct Ending {
        remote::CloseCode code = remote::CloseCode::lost;
        std::string cause{};  ///< Why it could not be opened, if that is known.
    };

    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection() = default;

    /// The message is dropped unless the connection is open.
    virtual void send(std::string message) = 0;
    /// Appends the messages that have come, and says whether the connection has ended after them.
    virtual std::optional<Ending> poll(std::vector<std::string>& messages) = 0;
    /// Ends the connection without leaving, so that the relay holds the member's place.
    virtual void drop() = 0;
};

/// What a match needs of the world: connections, a clock and secrets.
class Transport {
public:
    virtual ~Transport() = default;

    virtual std::unique_ptr<Connection> connect(const std::string& url) = 0;
    /// Returns the seconds since some fixed moment.
    virtual double now() const = 0;
    /// Returns that many bytes that nobody can guess, in hexadecimal digits.
    virtual std::string random_hex(std::size_t bytes) = 0;
};

/// Starts to open a real connection.
std::unique_ptr<Connection> open_connection(const std::string& url);

}  // namespace parlor::net
