// A WebSocket client on Boost.Beast. It has no thread: each call runs what is ready.
#include "net/transport/connection.hpp"

// clang-format off
#include "remote/http/beast.hpp"
#include <boost/asio/connect.hpp>
#ifdef PARLOR_HAS_OPENSSL
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>
#endif
// clang-format on

#include <deque>

#include "core/fail.hpp"
#include "net/transport/link.hpp"
#include "net/transport/udp_route.hpp"
#include "platform/system/network.hpp"
#include "remote/limits.hpp"

namespace parlor::net {
namespace {

using namespace remote;
using asio::ip::tcp;

constexpr std::chrono::milliseconds farewell_time{500};
constexpr std::chrono::seconds handshake_time{15};

#ifdef PARLOR_HAS_OPENSSL
using TlsSocket = asio::ssl::stream<TcpSocket>;

/// It trusts the system's authorities, or those that SSL_CERT_FILE names.
asio::ssl::context make_tls_context() {
    asio::ssl::context context(asio::ssl::context::tls_client);
    context.set_default_verify_paths();
    for (const std::string& der : system_authorities()) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(der.data());
        const std::unique_ptr<X509, decltype(&X509_free)> authority(
            d2i_X509(nullptr, &bytes, static_cast<long>(der.size())), &X509_free);
        if (authority) X509_STORE_add_cert(SSL_CTX_get_cert_store(context.native_handle()), authority.get());
    }
    context.set_verify_mode(asio::ssl::verify_peer);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    return context;
}
#endif

template <typename Socket>
class BeastConnection final : public Connection {
public:
    /// `socket_arguments` follow the executor, in making the socket.
    template <typename... Arguments>
    explicit BeastConnection(RelayAddress address, Arguments&&... socket_arguments)
        : address_(std::move(address)), stream_(io_.get_executor(), socket_arguments...) {
        resolver_.async_resolve(
            address_.host, address_.port, [this](ErrorCode error, const tcp::resolver::results_type& places) {
                if (goes_on(error))
                    asio::async_connect(socket(), places,
                                        [this](ErrorCode result, const tcp::endpoint&) { on_connected(result); });
            });
    }

    ~BeastConnection() override {
        if (!is_open_ || ending_) return;
        try {
            is_leaving_ = true;
            if (output_.empty()) write();
            const auto end = std::chrono::steady_clock::now() + farewell_time;
            while (!ending_ && io_.run_one_until(end) > 0) {
            }
        } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
            // The relay then takes the connection for lost.
        }
    }

    void send(std::string message) override {
        if (!is_open_ || ending_) return;
        const bool is_datagram = message.starts_with(static_cast<char>(relay::To::datagram));
        if (is_datagram && udp_ && udp_->send(std::string_view(message).substr(1))) return;
        queued_bytes_ += message.size();
        if (queued_bytes_ > max_queued_output) return drop();
        output_.push_back(std::move(message));
        if (output_.size() == 1) write();
        run();
    }

    std::optional<Ending> poll(std::vector<std::string>& messages) override {
        run();
        std::ranges::move(received_, std::back_inserter(messages));
        received_.clear();
        if (udp_ && !ending_) udp_->receive(messages);
        return ending_;
    }

    void drop() override {
        ErrorCode ignored;
        std::ignore = socket().close(ignored);
        if (!ending_) ending_.emplace();
    }

private:
    TcpSocket& socket() { return boost::beast::get_lowest_layer(stream_); }

    /// A relay that floods us cannot hold up the frame, or fill the memory.
    void run() {
        constexpr std::size_t most_waiting = 2048;
        while (received_.size() < most_waiting && io_.poll_one() > 0) {
        }
        io_.restart();
    }

    bool goes_on(ErrorCode error) {
        if (error && !ending_) ending_ = {CloseCode::lost, error.message()};
        return !ending_;
    }

    void on_connected(ErrorCode error) {
        if (!goes_on(error)) return;
        std::ignore = socket().set_option(tcp::no_delay(true), error);
#ifdef PARLOR_HAS_OPENSSL
        if constexpr (std::is_same_v<Socket, TlsSocket>) {
            TlsSocket& tls = stream_.next_layer();
            SSL_ctrl(tls.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                     address_.host.data());
            tls.set_verify_callback(asio::ssl::host_name_verification(address_.host));
            return tls.async_handshake(TlsSocket::client, [this](ErrorCode result) {
                if (goes_on(result)) shake_hands();
            });
        }
#endif
        shake_hands();
    }

    void shake_hands() {
        stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = handshake_time,
                                                           .idle_timeout = std::chrono::seconds(stall_seconds),
                                                           .keep_alive_pings = true});
        stream_.read_message_max(max_message_bytes + 2);
        stream_.auto_fragment(false);
        stream_.binary(true);
        // The read ends only once the relay has closed its side too.
        stream_.control_callback([this](websocket::frame_type kind, boost::beast::string_view) {
            if (kind == websocket::frame_type::close && !ending_)
                ending_ = {static_cast<CloseCode>(stream_.reason().code)};
        });
        stream_.async_handshake(address_.authority, address_.target, [this](ErrorCode error) {
            is_open_ = goes_on(error);
            if (is_open_) read();
        });
    }

    void read() {
        stream_.async_read(input_, [this](ErrorCode error, std::size_t) {
            if (!goes_on(error)) return;
            received_.emplace_back(static_cast<const char*>(input_.data().data()), input_.size());
            input_.clear();
            if (received_.back().starts_with(static_cast<char>(relay::Notice::udp))) open_udp(received_.back());
            read();
        });
    }

    void open_udp(std::string_view notice) {
        ErrorCode error;
        const tcp::endpoint peer = socket().remote_endpoint(error);
        if (!error && !udp_ && notice.size() == 2 + UdpRoute::notice_size && UdpRoute::Cipher::is_available())
            udp_.emplace(io_, peer.address(), notice.substr(2));
    }

    void write() {
        if (output_.empty()) {
            if (is_leaving_) stream_.async_close(websocket::close_code::normal, [this](ErrorCode) { drop(); });
            return;
        }
        stream_.async_write(asio::buffer(output_.front()), [this](ErrorCode error, std::size_t) {
            // The read reports the end, after whatever the relay had still to say.
            if (error) return;
            queued_bytes_ -= output_.front().size();
            output_.pop_front();
            write();
        });
    }

    RelayAddress address_;
    boost::beast::flat_buffer input_;
    std::deque<std::string> output_;  ///< The first is being written.
    asio::io_context io_{1};
    asio::ip::basic_resolver<tcp, asio::io_context::executor_type> resolver_{io_};
    websocket::stream<Socket, false> stream_;
    std::optional<UdpRoute> udp_;
    std::vector<std::string> received_;
    std::size_t queued_bytes_ = 0;
    bool is_open_ = false;
    bool is_leaving_ = false;
    std::optional<Ending> ending_;
};

}  // namespace

std::unique_ptr<Connection> open_connection(const std::string& url) {
    RelayAddress address = parse_relay_address(url);
    if (!address.is_secure) return std::make_unique<BeastConnection<TcpSocket>>(std::move(address));
#ifdef PARLOR_HAS_OPENSSL
    // Each connection keeps what it needs of its context.
    return std::make_unique<BeastConnection<TlsSocket>>(std::move(address), make_tls_context());
#else
    fail("This build of the game has no TLS, so it cannot reach a wss:// relay.");
#endif
}

}  // namespace parlor::net
