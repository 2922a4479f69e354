#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "remote/http/beast.hpp"
#include "remote/http/site.hpp"
#include "remote/limits.hpp"

namespace parlor::remote {

/// One WebSocket. It lives for as long as it waits for something.
class SocketConnection : public std::enable_shared_from_this<SocketConnection> {
public:
    SocketConnection(TcpSocket socket, SocketId id, Site& site, bool sends_bytes)
        : stream_(std::move(socket)), id_(id), site_(site) {
        stream_.binary(sends_bytes);
    }

    void accept(const RawRequest& raw, Request request) {
        stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = std::chrono::seconds(closing_seconds),
                                                           .idle_timeout = std::chrono::seconds(stall_seconds),
                                                           .keep_alive_pings = true});
        stream_.read_message_max(max_message_bytes);
        stream_.auto_fragment(false);
        stream_.control_callback([this](websocket::frame_type kind, boost::beast::string_view payload) {
            // The read ends only once the client has closed its side too, which can take long.
            if (kind == websocket::frame_type::close) end(static_cast<CloseCode>(stream_.reason().code));
            if (!is_within_rate(payload.size())) drop();
        });
        stream_.async_accept(raw, [self = shared_from_this(), request = std::move(request)](ErrorCode error) {
            if (error) return;
            self->is_accepted_ = true;
            self->site_.opened(self->id_, request, seconds_now());
            self->read();
        });
    }

    void send(std::string text) {
        if (is_closing()) return;
        queued_bytes_ += text.size();
        if (queued_bytes_ > max_queued_output) return drop();
        queue_.push_back(std::move(text));
        if (queue_.size() == 1) write();
    }

    void close(CloseCode code) {
        if (is_closing()) return;
        code_ = code;
        deadline_ = seconds_now() + closing_seconds;
        if (queue_.empty()) write();
    }

    void drop() {
        ErrorCode ignored;
        std::ignore = stream_.next_layer().close(ignored);
    }

    bool is_closing() const { return code_.has_value(); }

    void pass_time(double now) {
        // Beast is closing it, for a fault of the client's.
        if (is_accepted_ && !stream_.is_open()) end(CloseCode::lost);
        if (is_closing() && now > deadline_) drop();
    }

private:
    bool is_within_rate(std::size_t bytes) {
        const double now = seconds_now();
        return messages_.allows(now) && bytes_.allows(now, static_cast<double>(bytes));
    }

    void read() {
        stream_.async_read(input_, [self = shared_from_this()](ErrorCode error, std::size_t) {
            if (!error) return self->deliver();
            self->end(CloseCode::lost);
            self->drop();
        });
    }

    void deliver() {
        if (!is_closing() && !is_within_rate(input_.size())) {
            close(CloseCode::past_a_limit);
            site_.closed(id_, CloseCode::past_a_limit, seconds_now());
        }
        if (!is_closing())
            site_.received(id_, {static_cast<const char*>(input_.data().data()), input_.size()}, seconds_now());
        input_.clear();
        read();
    }

    /// The client has ended it.
    void end(CloseCode code) {
        if (is_closing()) return;
        code_ = code;
        deadline_ = seconds_now() + closing_seconds;
        site_.closed(id_, code, seconds_now());
    }

    void write() {
        if (queue_.empty()) {
            if (!is_closing() || !stream_.is_open()) return;
            return stream_.async_close(static_cast<std::uint16_t>(*code_), [self = shared_from_this()](ErrorCode) {});
        }
        stream_.async_write(asio::buffer(queue_.front()), [self = shared_from_this()](ErrorCode error, std::size_t) {
            if (error) return self->drop();
            self->queued_bytes_ -= self->queue_.front().size();
            self->queue_.pop_front();
            self->write();
        });
    }

    static constexpr int closing_seconds = 2;

    websocket::stream<TcpSocket, false> stream_;
    SocketId id_;
    Site& site_;
    boost::beast::flat_buffer input_;
    std::deque<std::string> queue_;  ///< The first is being written.
    std::size_t queued_bytes_ = 0;
    RateLimit messages_ = message_rate;
    RateLimit bytes_ = byte_rate;
    bool is_accepted_ = false;
    double deadline_ = 0;            ///< Once it is closing.
    std::optional<CloseCode> code_;  ///< Once this is set, the site receives nothing more from it.
};

}  // namespace parlor::remote
