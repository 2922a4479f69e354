#pragma once

#include <memory>
#include <string>

#include "core/fail.hpp"
#include "engine/context_state.hpp"
#include "parlor/engine/context.hpp"
#include "remote/inbox.hpp"
#include "remote/server.hpp"

namespace parlor::remote {

/// What the listeners for phones and for TV remotes share: a server, unless this is a replay, and its events.
class Door : public PlayerSource {
public:
    void collect(std::vector<Event>& events) final { inbox.collect(events); }
    bool has_events() const final { return inbox.has_events(); }
    bool is_open() const final { return server != nullptr && !is_closed_; }

    virtual void close() {
        if (is_open()) server->stop();
        is_closed_ = true;
    }

    ContextState& state;
    std::string url;

protected:
    explicit Door(Context& context)
        : state(ContextState::of(context)), inbox(state.last_remote, [&context] { context.wake(); }) {}

    /// `start` makes the server and gives the URL. A replay has that, or its error, and does not call it.
    void open(std::string question, FunctionRef<std::string()> start) {
        url = state.journal.ask(std::move(question), [&] {
            if (state.journal.is_playing()) return std::string();
            // It may have found a menu's button for this, and nobody means it to open the machine to a network.
            if (state.launch.monkey && state.phase != Phase::init) fail("with --monkey, a port opens only in init");
            return start();
        });
    }

    Inbox inbox;
    std::unique_ptr<Site> site;
    std::unique_ptr<Server> server;  ///< After all that its thread uses, so that it ends first.

private:
    bool is_closed_ = false;
};

/// Makes a door that the engine owns. `call` is the game's, for errors.
template <typename Kind, typename Options>
Kind& add_door(Context& context, std::string_view call, const Options& options) {
    ContextState& state = ContextState::of(context);
    state.check_may_change(call);
    auto door = std::make_unique<Kind>(context, options);
    Kind& result = *door;
    state.listeners.push_back(std::move(door));
    return result;
}

}  // namespace parlor::remote
