#pragma once

#include "parlor/files/file_system.hpp"
#include "remote/http/site.hpp"
#include "remote/phones/phone_hub.hpp"

namespace parlor::remote {

/// Serves the page to those who have the key, and hands their WebSockets to the hub.
class PhoneSite final : public Site {
public:
    /// With no page of the game's own, it serves the stock one.
    PhoneSite(PhoneHub phones, std::string key, int port, SharedFiles own_page);

    Response respond(const Request& request, double now) override;
    void opened(SocketId socket, const Request& request, double now) override;
    void received(SocketId socket, std::string_view message, double now) override {
        hub.received(socket, message, now);
    }
    void closed(SocketId socket, CloseCode code, double now) override { hub.closed(socket, code, now); }
    void pass_time(double now) override { hub.pass_time(now); }
    void stop() override { hub.remove_all(); }

    PhoneHub hub;

private:
    Response front_page() const;

    std::string key_;
    std::string cookie_name_;
    SharedFiles stock_page_;
    SharedFiles own_page_;
};

}  // namespace parlor::remote
