#pragma once

#include "net/transport/connection.hpp"
#include "remote/relay/protocol.hpp"

namespace parlor::net {

/// One member's place in a room of a relay. It connects again by itself after a dropped connection.
class Room {
public:
    struct News {
        remote::relay::Notice kind{};
        int member = 0;
        std::string bytes{};
    };

    /// The transport must outlive the room.
    Room(Transport& transport, std::string link, bool is_maker);

    /// Returns what has come since the last call.
    std::vector<News> poll();
    /// Messages are dropped while there is no connection.
    void send(int member, std::string_view bytes);
    void send_datagram(std::string_view bytes) { send(static_cast<int>(remote::relay::To::datagram), bytes); }
    void dismiss(int member) {
        send(static_cast<int>(remote::relay::To::relay), std::string(1, static_cast<char>(member)));
    }

    /// Returns this machine's number, once the relay has let it in.
    std::optional<int> member() const { return member_; }
    bool is_connected() const { return is_welcome_; }
    /// Returns a sentence for the player, once there is no more hope of being in the room.
    const std::optional<std::string>& ending() const { return ending_; }
    /// Returns how many bytes of payload have come.
    std::uint64_t bytes_received() const { return bytes_received_; }

private:
    void connect();
    void note_ending(const Connection::Ending& ending);

    Transport& transport_;
    std::string link_;
    std::string token_;
    bool is_maker_;
    std::unique_ptr<Connection> connection_;
    std::optional<int> member_;
    bool is_welcome_ = false;
    bool expects_datagrams_ =
        false;  ///< Another member has been sending them, and the relay has said nothing of it since.
    double last_heard_;
    double lost_at_ = 0;
    double next_try_ = 0;  ///< With a connection that is still opening, when to give up on it.
    std::optional<std::string> ending_;
    std::uint64_t bytes_received_ = 0;
};

}  // namespace parlor::net
