// What the engine needs of the module `net`, which comes after it and which a game need not link.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "engine/launch/launch.hpp"
#include "input/input_state.hpp"
#include "parlor/engine/engine.hpp"
#include "platform/host.hpp"

namespace parlor::detail {

/// One machine's side of a match, as the devices of its game see it.
class MatchServices {
public:
    virtual ~MatchServices() = default;

    virtual const LocalInput& local_input() const = 0;
    /// Returns whether another machine hosts, or has hosted, the match.
    virtual bool is_guest() const = 0;
    /// Returns whether the game's `init` is being tried out on this machine's own saves, to learn its player's
    /// settings.
    virtual bool is_reading_settings() const = 0;
    /// Says that the game has asked for its saves.
    virtual void note_saves_used() = 0;
    /// Passes the events that come before `init` from the host to the others.
    virtual void share_opening(std::vector<Event>& events) = 0;
    /// Returns what `outside` gives or throws on the host.
    virtual std::string ask(const std::string& question, FunctionRef<std::string()> outside) = 0;
};

/// All that a program does from asking for a match until that is over: the lobby, and the match itself.
class OnlineSession {
public:
    enum class Next {
        turn,     ///< Call `turn` again.
        offline,  ///< Start the game afresh, by itself.
        end,
    };

    virtual ~OnlineSession() = default;

    /// Plays a frame. `is_interrupted` says that the program has been told to end.
    virtual Next turn(bool is_interrupted) = 0;
    /// Returns the match's replay, or an empty path if there is none.
    virtual std::filesystem::path recording() const = 0;
};

/// Null unless the program links parlor::online. The launch and the factory must outlive the session.
extern std::unique_ptr<OnlineSession> (*make_online_session)(const Launch& launch, const OnlineRequest& request,
                                                             GameFactory make_game, std::shared_ptr<Host> host);

}  // namespace parlor::detail
