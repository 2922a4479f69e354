#include "parlor/remote/tv_remotes.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "remote/http/url.hpp"
#include "remote/listener.hpp"
#include "remote/tv/tv_site.hpp"

namespace parlor::remote {
namespace {

/// Hubs know a device by it, so it is the same each time that a game runs in one place.
std::string serial_of(const std::string& game_id, const std::string& url) {
    const std::string place = game_id + ' ' + url;
    return fmt::format("{:012X}", XXH64(place.data(), place.size(), 0) >> 16);
}

}  // namespace

/// The subsystem behind TvRemotes.
class TvListener final : public Listener {
public:
    TvListener(Context& context, int own_number, const TvOptions& options)
        : Listener(detail::services_of(context), own_number) {
        open("tv remotes", [&] {
            server = std::make_unique<Server>(options.address.empty() ? TvOptions().address : options.address,
                                              options.port, "TV remotes");
            if (options.discoverable) discovery_port = server->open_discovery(options.discovery_port);
            const Config& config = context.config();
            site = std::make_unique<TvSite>(
                inbox, TvIdentity{config.title, serial_of(config.id, server->url()), server->url()});
            server->start(*site);
            return server->url();
        });
        if (options.discoverable)
            discovery_port = port_in(services.ask("discovery port", [&] { return std::to_string(discovery_port); }));
    }

    TvRemotes remotes{*this};
    int discovery_port = 0;
};

const std::string& TvRemotes::url() const { return listener_.url; }
int TvRemotes::port() const { return port_in(url()); }
int TvRemotes::discovery_port() const { return listener_.discovery_port; }

void TvRemotes::close() { listener_.request_close("TvRemotes::close"); }

TvRemotes& open_tv_remotes(Context& ctx, const TvOptions& options) {
    return add_listener<TvListener>(ctx, "open_tv_remotes", options).remotes;
}

}  // namespace parlor::remote
