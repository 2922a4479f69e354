#pragma once

#include <set>

#include "remote/http/site.hpp"
#include "remote/inbox.hpp"
#include "remote/limits.hpp"
#include "remote/tv/ssdp.hpp"

namespace parlor::remote {

/// The input part of the External Control Protocol. A remote has no connection: it joins with its first key, and is
/// known by its address.
class TvSite final : public Site {
public:
    TvSite(Inbox& inbox, TvIdentity identity) : inbox_(inbox), identity_(std::move(identity)) {}

    Response respond(const Request& request, double now) override;
    std::string reply(std::string_view datagram, double now) override;
    void pass_time(double now) override;
    void stop() override;

private:
    struct Remote {
        int number = 0;
        std::string address{};
        std::set<std::string> held{};
        double last_heard = 0;
        RateLimit requests = message_rate;
    };

    Response take_key(std::string_view verb, std::string_view encoded_key, const std::string& address, double now);
    Remote& remote_at(const std::string& address);
    void release(Remote& remote);
    void remove(std::vector<Remote>::iterator remote);

    Inbox& inbox_;
    TvIdentity identity_;
    std::vector<Remote> remotes_;
    RateLimit searches_{20, 50};
};

}  // namespace parlor::remote
