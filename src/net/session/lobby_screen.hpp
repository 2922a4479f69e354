#pragma once

#include "engine/loop/loop.hpp"
#include "parlor/net/match_status.hpp"

namespace parlor::net {

/// The panel in which a player hosts or joins a match, and waits for it to start. It is a small game of its own in the
/// game's window, so it is in no simulation and no replay.
class LobbyScreen {
public:
    enum class Wish { none, host, join, start, dismiss_notice, back, quit };

    LobbyScreen(const Config& game, const std::shared_ptr<Host>& host);

    /// Plays a frame about a match, or with null about the choice of one, and returns what the player has asked for.
    Wish frame(const MatchStatus* match);

    std::string typed;   ///< The link or the code to join.
    std::string notice;  ///< Why the last attempt has failed.
    bool wants_phones = false;

private:
    void update(Context& context);
    void offer_choices(Context& context);
    void show_long_notice(Context& context);
    void show_room(Context& context);

    std::string title_;
    std::string usual_relay_;
    std::string web_address_;
    const MatchStatus* match_ = nullptr;
    Wish wish_ = Wish::none;
    std::string copied_;
    Runtime runtime_;
    std::optional<Loop> loop_;
};

}  // namespace parlor::net
