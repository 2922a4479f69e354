#include "remote/http/server.hpp"

#include <future>
#include <map>
#include <thread>

#include "core/fail.hpp"
#include "platform/system/network.hpp"
#include "remote/http/http_connection.hpp"
#include "remote/http/socket_connection.hpp"

namespace parlor::remote {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

constexpr std::chrono::milliseconds sweep_period{100};
constexpr std::chrono::milliseconds farewell_time{250};
constexpr const char* ssdp_group = "239.255.255.250";

asio::ip::address address_named(const std::string& name, std::string_view whom) {
    if (name.empty()) return asio::ip::address_v4::any();
    if (name == "localhost") return asio::ip::address_v4::loopback();
    ErrorCode error;
    asio::ip::address address = asio::ip::make_address(name, error);
    if (error)
        fail("cannot listen for {} on \"{}\": write an address in numbers, like 192.168.1.7", whom, printable(name));
    return address;
}

void check_port(int port, std::string_view whom) {
    if (port < 0 || port > 0xffff) fail("cannot listen for {} on port {}: it must be from 0 to 65535", whom, port);
}

[[noreturn]] void refuse_port(std::string_view whom, const asio::ip::address& address, int port, ErrorCode error) {
    std::string cause = error.message();
    if (error == asio::error::address_in_use) cause = "it is in use; close the program that has it, or choose another";
    if (error == boost::system::errc::address_not_available) cause = "that is not an address of this machine";
    if (error == asio::error::access_denied) cause = "that needs more rights; choose a port above 1023";
    fail("cannot listen for {} on port {} of {}: {}", whom, port, address.to_string(), cause);
}

asio::ip::address reachable_address(const asio::ip::address& bound, std::string_view whom) {
    if (!bound.is_unspecified()) return bound;
    if (const std::optional<std::string> lan = lan_address(network_interfaces())) return asio::ip::make_address(*lan);
    warn("this machine is on no network, so {} cannot reach it", whom);
    return asio::ip::address_v4::loopback();
}

}  // namespace

class Network final : public Sockets {
public:
    Network(const std::string& address, int port, std::string_view whom, const ServerOptions& options)
        : options_(options), address_(address_named(address, whom)) {
        check_port(port, whom);
        try {
            acceptor_ = {io_.get_executor(), tcp::endpoint(address_, static_cast<std::uint16_t>(port)),
                         listeners_reuse_address()};
        } catch (const boost::system::system_error& error) {
            refuse_port(whom, address_, port, error.code());
        }
        address_ = reachable_address(address_, whom);
        url = fmt::format(fmt::runtime(address_.is_v6() ? "http://[{}]:{}/" : "http://{}:{}/"), address_.to_string(),
                          acceptor_.local_endpoint().port());
    }

    ~Network() override {
        if (!thread_.joinable()) return;
        stop();
        if (finished_.get_future().wait_for(farewell_time) == std::future_status::timeout) io_.stop();
        thread_.join();
    }

    int open_discovery(int port) {
        constexpr std::string_view whom = "SSDP searches";
        check_port(port, whom);
        is_discoverable_ = true;
        if (!address_.is_v4()) fail("cannot listen for {} on {}: it must be IPv4", whom, address_.to_string());
        // Only a socket that is bound to no address in particular receives multicasts.
        const asio::ip::address bound = address_.is_loopback() ? address_ : asio::ip::address_v4::any();
        try {
            datagrams_.open(udp::v4());
            datagrams_.set_option(udp::socket::reuse_address(true));
            datagrams_.bind({bound, static_cast<std::uint16_t>(port)});
            datagrams_.non_blocking(true);
            if (!address_.is_loopback())
                datagrams_.set_option(
                    asio::ip::multicast::join_group(asio::ip::make_address_v4(ssdp_group), address_.to_v4()));
        } catch (const boost::system::system_error& error) {
            refuse_port(whom, bound, port, error.code());
        }
        return datagrams_.local_endpoint().port();
    }

    int open_datagrams(const std::string& address, int port) {
        constexpr std::string_view whom = "datagrams";
        check_port(port, whom);
        const udp::endpoint bound(address_named(address, whom), static_cast<std::uint16_t>(port));
        try {
            datagrams_ = {io_.get_executor(), bound};
            datagrams_.non_blocking(true);
        } catch (const boost::system::system_error& error) {
            refuse_port(whom, bound.address(), port, error.code());
        }
        has_v4_datagrams_ = bound.address().is_v4();
        return datagrams_.local_endpoint().port();
    }

    void start(Site& site) {
        site_ = &site;
        sweep();
        if (datagrams_.is_open()) receive_datagram();
        thread_ = std::thread([this] {
            while (!io_.stopped()) run();
            finished_.set_value();
        });
    }

    void post(std::function<void()> job) {
        if (!is_stopped_) asio::post(io_, std::move(job));
    }

    void stop() {
        if (is_stopped_) return;
        const auto closed = std::make_shared<std::promise<void>>();
        std::future<void> ports_are_free = closed->get_future();
        post([this, closed] {
            ErrorCode ignored;
            std::ignore = acceptor_.close(ignored);
            std::ignore = datagrams_.close(ignored);
            site_->stop();
            closed->set_value();
            for (const auto& each : open_requests()) each->drop();
            for (const auto& [id, each] : sockets_) close(id, CloseCode::game_over);
            timer_.cancel();
        });
        is_stopped_ = true;
        ports_are_free.wait();
    }

    void send(SocketId socket, std::string text) override {
        if (const auto connection = find(socket)) connection->send(std::move(text));
    }

    void close(SocketId socket, CloseCode code) override {
        if (const auto connection = find(socket)) connection->close(code);
    }

    void send_datagram(const Endpoint& to, std::string_view datagram) override {
        const asio::ip::address_v6 address(to.address);
        const udp::endpoint place =
            has_v4_datagrams_ ? udp::endpoint(asio::ip::make_address_v4(asio::ip::v4_mapped, address), to.port)
                              : udp::endpoint(address, to.port);
        ErrorCode ignored;
        datagrams_.send_to(asio::buffer(datagram), place, 0, ignored);
    }

    std::string url;

private:
    void run() try { io_.run(); } catch (const std::exception& error) {
        warn("a connection to {} failed: {}", url, error.what());
    }

    std::shared_ptr<SocketConnection> find(SocketId socket) const {
        const auto found = sockets_.find(socket);
        return found != sockets_.end() ? found->second.lock() : nullptr;
    }

    /// Oldest first.
    std::vector<std::shared_ptr<HttpConnection>> open_requests() {
        std::vector<std::shared_ptr<HttpConnection>> open;
        for (const auto& each : requests_) {
            if (auto connection = each.lock(); connection && connection->is_open())
                open.push_back(std::move(connection));
        }
        requests_.assign(open.begin(), open.end());
        std::erase_if(sockets_, [](const auto& each) { return each.second.expired(); });
        return open;
    }

    void sweep() {
        const double now = seconds_now();
        for (const auto& each : open_requests()) {
            if (now > each->deadline) each->drop();
        }
        for (const auto& [id, each] : sockets_) {
            if (const auto socket = each.lock()) socket->pass_time(now);
        }
        timer_.expires_after(sweep_period);
        timer_.async_wait([this](ErrorCode) {
            if (acceptor_.is_open()) sweep();
        });
        // After a failure, such as too many open files, this is when we try again.
        if (!is_accepting_) accept();
        site_->pass_time(now);
    }

    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept([this](ErrorCode error, TcpSocket socket) {
            is_accepting_ = false;
            if (error || !acceptor_.is_open()) return;
            accept();
            const tcp::endpoint client = socket.remote_endpoint(error);
            if (error || socket.set_option(tcp::no_delay(true), error)) return;
            make_room();
            const auto connection =
                std::make_shared<HttpConnection>(std::move(socket), client.address().to_string(), *site_,
                                                 [this](TcpSocket own, const RawRequest& raw, Request request) {
                                                     open_socket(std::move(own), raw, std::move(request));
                                                 });
            requests_.push_back(connection);
            connection->read();
        });
    }

    /// A newcomer is never refused, so idlers cannot lock anybody out. Whoever has the most connections loses one.
    void make_room() {
        const std::vector<std::shared_ptr<HttpConnection>> open = open_requests();
        if (open.size() < spare_connections || open.size() + sockets_.size() < options_.max_connections) return;
        std::map<std::string, int> counts;
        for (const auto& each : open) ++counts[each->address];
        const auto guilt = [&](const auto& each) { return std::pair(counts[each->address], !each->is_welcome); };
        (*std::ranges::max_element(open, {}, guilt))->drop();
    }

    void open_socket(TcpSocket socket, const RawRequest& raw, Request request) {
        // Those that are refused as too many take a moment to close.
        if (sockets_.size() >= options_.max_connections + spare_connections) {
            for (const auto& [id, each] : sockets_) {
                if (const auto other = each.lock(); other && other->is_closing()) other->drop();
            }
        }
        const auto connection =
            std::make_shared<SocketConnection>(std::move(socket), ++last_socket_, *site_, options_.sends_bytes);
        sockets_[last_socket_] = connection;
        connection->accept(raw, std::move(request));
    }

    void receive_datagram() {
        datagrams_.async_receive_from(asio::buffer(datagram_), sender_, [this](ErrorCode error, std::size_t size) {
            if (!datagrams_.is_open()) return;
            if (!error) is_discoverable_ ? answer_search({datagram_.data(), size}) : pass_on({datagram_.data(), size});
            receive_datagram();
        });
    }

    void answer_search(std::string_view datagram) {
        // A sender can be forged, and we must not be made to send to the world.
        if (!is_nearby(sender_.address().to_v4().to_bytes())) return;
        const std::string reply = site_->reply(datagram, seconds_now());
        ErrorCode ignored;
        if (!reply.empty()) datagrams_.send_to(asio::buffer(reply), sender_, 0, ignored);
    }

    void pass_on(std::string_view datagram) {
        const asio::ip::address from = sender_.address();
        const asio::ip::address_v6 address =
            from.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, from.to_v4()) : from.to_v6();
        site_->received_datagram({address.to_bytes(), sender_.port()}, datagram, seconds_now());
    }

    ServerOptions options_;
    asio::io_context io_{1};
    asio::ip::address address_;
    asio::basic_socket_acceptor<tcp, asio::io_context::executor_type> acceptor_{io_};
    asio::basic_datagram_socket<udp, asio::io_context::executor_type> datagrams_{io_};
    asio::steady_timer timer_{io_};
    std::array<char, 2048> datagram_{};
    udp::endpoint sender_;
    Site* site_ = nullptr;
    std::vector<std::weak_ptr<HttpConnection>> requests_;
    std::map<SocketId, std::weak_ptr<SocketConnection>> sockets_;
    SocketId last_socket_ = 0;
    bool is_accepting_ = false;
    bool is_discoverable_ = false;  ///< Its datagrams are those of SSDP.
    bool has_v4_datagrams_ = true;
    bool is_stopped_ = false;  ///< The owner's thread alone uses this.
    std::promise<void> finished_;
    std::thread thread_;
};

Server::Server(const std::string& address, int port, std::string_view whom, const ServerOptions& options)
    : network_(std::make_unique<Network>(address, port, whom, options)) {}
Server::~Server() = default;

int Server::open_discovery(int port) { return network_->open_discovery(port); }
int Server::open_datagrams(const std::string& address, int port) { return network_->open_datagrams(address, port); }
void Server::start(Site& site) { network_->start(site); }
void Server::post(std::function<void()> job) { network_->post(std::move(job)); }
void Server::stop() { network_->stop(); }
Sockets& Server::sockets() { return *network_; }
const std::string& Server::url() const { return network_->url; }

}  // namespace parlor::remote
