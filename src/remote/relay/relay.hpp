#pragma once

#include "remote/http/server.hpp"
#include "remote/relay/relay_site.hpp"

namespace parlor::remote::relay {

/// A relay that listens, on a thread of its own. A game that hosts and `parlor relay` both run this.
class Relay {
public:
    /// `listen` is "ADDRESS:PORT", in which port 0 picks a free one. An empty address, or text, is all of the
    /// machine's.
    Relay(std::string_view listen, const RelayOptions& options);

    /// Returns such as "ws://192.168.1.7:4000", with the address at which the local network can reach it.
    std::string url() const;

private:
    std::optional<RelaySite> site_;
    std::optional<Server> server_;  ///< After what its thread uses, so that it ends first.
};

}  // namespace parlor::remote::relay
