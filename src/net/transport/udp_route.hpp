#pragma once

#include "remote/http/beast.hpp"
#include "remote/relay/datagram_cipher.hpp"
#include "remote/relay/protocol.hpp"

namespace parlor::net {

/// A client's end of its UDP route to a relay. No call waits, and a failure only leaves the WebSocket to do the work.
class UdpRoute {
public:
    using Cipher = remote::relay::DatagramCipher;
    static constexpr std::size_t notice_size = 2 + 4 + Cipher::key_size;

    /// `notice` is the rest of a Notice::udp. A relay names only a port, so it cannot aim a client at another machine.
    UdpRoute(boost::asio::io_context& io, const boost::asio::ip::address& relay, std::string_view notice)
        : socket_(io),
          cipher_(Cipher::End::client, remote::relay::number_in(notice.substr(2, 4)), std::string(notice.substr(6))) {
        remote::ErrorCode ignored;
        std::ignore = socket_.connect(
            {relay, static_cast<std::uint16_t>(remote::relay::number_in(notice.substr(0, 2)))}, ignored);
        std::ignore = socket_.non_blocking(true, ignored);
    }

    /// Returns whether UDP is known to get through, so that the WebSocket is not needed.
    bool send(std::string_view payload) {
        if (payload.size() >= remote::relay::max_udp_payload) return false;
        // The relay sends only while it is hearing from this end, so to hear from it proves both ways.
        const bool hears_relay = last_heard_ && remote::seconds_now() < *last_heard_ + remote::relay::udp_trust_seconds;
        const std::optional<std::string> packet = cipher_.seal(static_cast<char>(hears_relay) + std::string(payload));
        remote::ErrorCode error;
        if (packet) socket_.send(boost::asio::buffer(*packet), 0, error);
        return packet && !error && hears_relay;
    }

    /// Appends the notices that have come.
    void receive(std::vector<std::string>& notices) {
        constexpr int most_at_once = 1024;
        std::array<char, 2048> packet{};
        remote::ErrorCode error;
        for (int count = 0; count < most_at_once; ++count) {
            const std::size_t size = socket_.receive(boost::asio::buffer(packet), 0, error);
            if (error) return;
            std::optional<Cipher::Opened> opened = cipher_.open({packet.data(), size});
            if (!opened || !opened->payload.starts_with(static_cast<char>(remote::relay::Notice::datagram))) continue;
            last_heard_ = remote::seconds_now();
            notices.push_back(std::move(opened->payload));
        }
    }

private:
    boost::asio::basic_datagram_socket<boost::asio::ip::udp, boost::asio::io_context::executor_type> socket_;
    Cipher cipher_;
    std::optional<double> last_heard_;
};

}  // namespace parlor::net
