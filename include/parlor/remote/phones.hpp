#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "parlor/core/color.hpp"
#include "parlor/core/json.hpp"

namespace parlor {

class Context;
class FileSystem;

namespace remote {

class PhoneListener;

/// The options of `open_phones`.
struct PhoneOptions {
    std::string address{};  ///< One of this machine's addresses to listen on. By default it listens on all.
    int port = 8888;        ///< The TCP port to listen on. 0 takes any free one.
    int max_phones = 64;    ///< The most phones, from 1 to 64, including absent ones whose places are held.
    float hold_time = 60;   ///< The seconds for which a disconnected phone keeps its place.
    /// The files to serve in place of the stock gamepad page: `index.html`, and whatever that loads.
    std::shared_ptr<const FileSystem> page{};
};

/// The server through which phones join a game. Their input is in `ctx.input()`, like any other player's. Whatever you
/// send leaves at the end of the tick, and is dropped if that player has no phone. No call waits for the network, and
/// `draw` may call only `url` and `port`.
class Phones {
public:
    /// As the `player` to send to, stands for all phones.
    static constexpr int everyone = -1;

    Phones(const Phones&) = delete;
    Phones& operator=(const Phones&) = delete;

    /// Returns the URL that a phone opens to join. It contains a secret key, so show it only to the people in the room.
    const std::string& url() const;
    /// Returns the TCP port on which the game listens.
    int port() const;

    /// Sets the accent colour of that player's page. It survives a reload.
    void set_color(int player, Color color);
    /// Asks a player for a line of text, which comes back as that player's `answer()`. The prompt survives a reload. An
    /// empty question closes it.
    void prompt(int player, std::string_view question);
    /// Sends a value to a player's custom page. Throws if its JSON text is over 64 KiB.
    void send(int player, const Json& value);
    /// Disconnects that player's phone, and frees its place. The phone can join again, as a new player.
    void dismiss(int player);
    /// Frees the port at the end of the tick, and disconnects every phone. The engine does this when the game ends.
    void close();

private:
    friend PhoneListener;
    explicit Phones(PhoneListener& listener) : listener_(listener) {}

    PhoneListener& listener_;
};

/// Starts to listen for phones. The result lasts as long as the engine. Throws if the port is in use, and in `draw`. In
/// a replay, it opens no port, and has the URL that was recorded.
Phones& open_phones(Context& ctx, const PhoneOptions& options = {});

}  // namespace remote
}  // namespace parlor
