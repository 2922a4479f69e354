#pragma once

#include <string>

namespace parlor {

class Context;

namespace remote {

class TvListener;

/// The options of `open_tv_remotes`.
struct TvOptions {
    /// The address to listen on, or "0.0.0.0" for all of this machine's. The protocol has no password, so anybody who
    /// can reach the address can play.
    std::string address = "127.0.0.1";
    int port = 8060;            ///< The TCP port to listen on. 0 takes any free one.
    bool discoverable = false;  ///< Answers SSDP searches, by which remote apps find a TV.
    int discovery_port = 1900;  ///< The UDP port for SSDP searches. 0 takes any free one.
};

/// The server through which apps, hubs and scripts control a game with Roku's External Control Protocol.
class TvRemotes {
public:
    TvRemotes(const TvRemotes&) = delete;
    TvRemotes& operator=(const TvRemotes&) = delete;

    /// Returns the URL to which remotes send their keys, such as "http://127.0.0.1:8060/".
    const std::string& url() const;
    /// Returns the TCP port on which the game listens.
    int port() const;
    /// Returns the port for SSDP searches, or 0 unless the game is discoverable.
    int discovery_port() const;
    /// Frees the ports, and makes every remote leave. The engine does this when the game ends. Throws in `draw`.
    void close();

private:
    friend TvListener;
    explicit TvRemotes(TvListener& listener) : listener_(listener) {}

    TvListener& listener_;
};

/// Starts to listen for TV remotes. The result lasts as long as the engine. Throws if a port is in use, and in `draw`.
/// In a replay, it opens no port.
TvRemotes& open_tv_remotes(Context& ctx, const TvOptions& options = {});

}  // namespace remote
}  // namespace parlor
