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

struct PhoneOptions {
    std::string address{};  ///< One of this machine's, to listen on; by default all of them.
    int port = 8888;        ///< 0 takes any free one.
    int max_phones = 64;    ///< From 1 to 64. Places that are being held count.
    float hold_time = 60;   ///< Seconds for which a phone that drops out keeps its place.
    /// Served instead of the stock gamepad: `index.html`, and whatever that loads.
    std::shared_ptr<const FileSystem> page{};
};

/// The listener through which phones join a game. What they do is in `ctx.input()`, like any player's.
/// What is sent leaves at the end of the tick, and goes nowhere if that player has no phone. Nothing here waits for
/// the network, and only `url` and `port` are for draw.
class Phones {
public:
    /// As the `player` of what is sent: all phones.
    static constexpr int everyone = -1;

    Phones(const Phones&) = delete;
    Phones& operator=(const Phones&) = delete;

    /// What a phone opens to join. It holds a secret key, so show it only to the room.
    const std::string& url() const;
    int port() const;

    /// The page's accent. It lasts across a reload.
    void set_color(int player, Color color);
    /// Asks for a line of text, which comes back as that player's `answer()`. It stays up across a reload.
    /// An empty question takes it down.
    void prompt(int player, std::string_view question);
    /// For a page of the game's own. Throws if it is over 64 KiB as text.
    void send(int player, const Json& value);
    /// Frees that player's place. They can join again, as somebody new.
    void dismiss(int player);
    /// Frees the port at the end of the tick, and every phone leaves. The engine does this when the game ends.
    void close();

private:
    friend PhoneListener;
    explicit Phones(PhoneListener& listener) : listener_(listener) {}

    PhoneListener& listener_;
};

/// Starts to listen for phones. The result lasts as long as the engine. Throws if the port is in use. Not in draw.
/// In a replay it opens no port, and has the URL that was recorded.
Phones& open_phones(Context& ctx, const PhoneOptions& options = {});

}  // namespace remote
}  // namespace parlor
