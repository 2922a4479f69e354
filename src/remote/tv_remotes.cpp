#include "parlor/remote/tv_remotes.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "remote/door.hpp"
#include "remote/tv_site.hpp"
#include "remote/url.hpp"

namespace parlor::remote {
namespace {

/// Hubs know a device by it, so it is the same each time that a game runs in one place.
std::string serial_of(const std::string& game_id, const std::string& url) {
    const std::string place = game_id + ' ' + url;
    return fmt::format("{:012X}", XXH64(place.data(), place.size(), 0) >> 16);
}

}  // namespace

class TvListener final : public Door {
public:
    TvListener(Context& context, const TvOptions& options) : Door(context) {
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
            discovery_port =
                port_in(state.journal.ask("discovery port", [&] { return std::to_string(discovery_port); }));
    }

    TvRemotes remotes{*this};
    int discovery_port = 0;
};

const std::string& TvRemotes::url() const { return listener_.url; }
int TvRemotes::port() const { return port_in(url()); }
int TvRemotes::discovery_port() const { return listener_.discovery_port; }

void TvRemotes::close() {
    listener_.state.check_may_change("TvRemotes::close");
    listener_.close();
}

TvRemotes& open_tv_remotes(Context& ctx, const TvOptions& options) {
    return add_door<TvListener>(ctx, "open_tv_remotes", options).remotes;
}

}  // namespace parlor::remote
