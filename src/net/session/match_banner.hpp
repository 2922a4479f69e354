#pragma once

#include "parlor/gfx/graphics.hpp"
#include "parlor/net/match_status.hpp"
#include "parlor/text/font.hpp"
#include "platform/host.hpp"

namespace parlor::net {

/// Tells the player how the match stands, in a corner of the window and outside the game's own frames.
class MatchBanner {
public:
    /// The host must outlive the banner.
    MatchBanner(Host& host, std::string usual_relay) : host_(host), usual_relay_(std::move(usual_relay)) {}
    MatchBanner(const MatchBanner&) = delete;
    MatchBanner& operator=(const MatchBanner&) = delete;
    ~MatchBanner() { host_.set_overlay({}, OverlayPlace::corner); }

    /// Under whatever there is to say, it shows the QR code of `phones_url`, unless that is empty.
    void show(const MatchStatus& status, const std::string& phones_url);

private:
    /// Returns an empty text while all is well.
    std::string text_for(const MatchStatus& status);

    Host& host_;
    std::string usual_relay_;
    Graphics gfx_{{.threads = 1}};
    Font font_ = Font::builtin(gfx_);
    std::string shown_;
    std::optional<double> alone_since_;
};

}  // namespace parlor::net
