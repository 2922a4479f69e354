#pragma once

#include <string>

namespace parlor {

class Context;

namespace remote {

class TvListener;

struct TvOptions {
    /// The protocol has no password: whoever can reach this address can play. "0.0.0.0" is all of this machine's.
    std::string address = "127.0.0.1";
    int port = 8060;            ///< 0 takes any free one.
    bool discoverable = false;  ///< Answers SSDP searches, by which remote apps find a TV.
    int discovery_port = 1900;  ///< 0 takes any free one.
};

/// The door by which apps, hubs and scripts that speak Roku's External Control Protocol steer a game.
class TvRemotes {
public:
    TvRemotes(const TvRemotes&) = delete;
    TvRemotes& operator=(const TvRemotes&) = delete;

    /// Such as "http://127.0.0.1:8060/".
    const std::string& url() const;
    int port() const;
    /// 0 unless it is discoverable.
    int discovery_port() const;
    /// Frees the ports, and every remote leaves. The engine does this when the game ends. Not in draw.
    void close();

private:
    friend TvListener;
    explicit TvRemotes(TvListener& listener) : listener_(listener) {}

    TvListener& listener_;
};

/// Starts to listen for TV remotes. The result lasts as long as the engine. Throws if a port is in use. Not in draw.
/// In a replay it opens no port.
TvRemotes& open_tv_remotes(Context& ctx, const TvOptions& options = {});

}  // namespace remote
}  // namespace parlor
