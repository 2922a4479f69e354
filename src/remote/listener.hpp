#pragma once

#include <memory>
#include <string>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/subsystems/services.hpp"
#include "parlor/engine/context.hpp"
#include "remote/http/server.hpp"
#include "remote/inbox.hpp"

namespace parlor::remote {

/// The base of the subsystems that listen for phones and for TV remotes: a server, unless this is a replay, and the
/// events that it receives. No hook waits for the network.
class Listener : public detail::Subsystem {
public:
    void collect_events(std::vector<Event>& events) final { inbox.collect(events); }
    bool has_work() const final { return inbox.has_events(); }
    bool is_listening() const final { return server != nullptr && !is_closed_; }

    void deliver(const detail::DeviceEffect& effect) override {
        const auto* request = std::get_if<detail::CloseListener>(&effect);
        if (request != nullptr && request->listener == number) close();
    }

    void close() override {
        if (is_listening()) server->stop();
        is_closed_ = true;
    }

    /// A game that goes back to before it opened the port would otherwise find it taken.
    std::shared_ptr<const void> save() final { return {std::shared_ptr<void>(), this}; }
    void restore(const std::shared_ptr<const void>& state, std::uint64_t /*serial*/, detail::RestoreKind kind) final {
        if (kind == detail::RestoreKind::match) return;
        if (!state && is_listening()) was_undone_ = true;
        if (!state) return close();
        if (std::exchange(was_undone_, false))
            warn("{} stays closed, since an earlier restore went back to before it was opened", url);
    }

    /// Makes the listener close at the end of the tick. `call` is the game's, for errors.
    void request_close(const char* call) {
        services.guard().check(call);
        services.emit(detail::CloseListener{number});
    }

    std::string url;

protected:
    Listener(detail::Services& of_window, int own_number)
        : services(of_window),
          number(own_number),
          inbox(of_window.last_remote_number(), [&of_window] { of_window.wake(); }) {}

    /// Returns whether the port of a replay that has become live play is to open after all. So it is under `parlor
    /// dev`.
    bool is_to_reopen() const { return services.launch().dev && !server && !is_closed_ && !url.empty(); }

    /// Calls `start`, which makes the server and returns the URL. A replay has that URL, or the error, and does not.
    void open(std::string question, FunctionRef<std::string()> start) {
        url = services.ask(std::move(question), [&] {
            if (services.is_replaying()) return std::string();
            // A monkey may have found a menu's button for this, and nobody means it to open the machine to a network.
            if (services.launch().monkey && !services.is_in_init()) fail("with --monkey, a port opens only in init");
            if (services.tick_kind() != detail::TickKind::plain)
                fail("online or with --sync-test, a port opens only in init");
            return start();
        });
    }

    detail::Services& services;
    const int number;  ///< By which effects name this listener.
    Inbox inbox;
    std::unique_ptr<Site> site;
    std::unique_ptr<Server> server;  ///< After all that its thread uses, so that it ends first.

private:
    bool is_closed_ = false;
    bool was_undone_ = false;  ///< A restore has closed it.
};

/// Adds a listener to a window's subsystems. `call` is the game's, for errors.
template <typename Kind, typename Options>
Kind& add_listener(Context& context, const char* call, const Options& options) {
    detail::Services& services = detail::services_of(context);
    services.guard().check(call);
    detail::SubsystemList& subsystems = services.subsystems(call);
    return subsystems.add<Kind>(context, subsystems.size(), options);
}

}  // namespace parlor::remote
