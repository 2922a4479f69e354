#pragma once

#include <SDL.h>

#include <functional>
#include <memory>

namespace parlor {

template <auto Destroy>
struct SdlDeleter {
    void operator()(auto* object) const { Destroy(object); }
};

template <typename Object, auto Destroy>
using SdlPointer = std::unique_ptr<Object, SdlDeleter<Destroy>>;

/// One window's share of SDL, which has a single event queue for the whole process.
class SdlConnection {
public:
    /// Starts SDL if this is the first. Throws if there is no display.
    SdlConnection();
    SdlConnection(const SdlConnection&) = delete;
    SdlConnection& operator=(const SdlConnection&) = delete;
    ~SdlConnection();

    /// From now on, `handler` gets the events of that window, and those of no window.
    void listen(SDL_Window* window, std::function<void(const SDL_Event&)> handler);

    /// Hands each waiting event to the connections that it is for.
    static void pump();

private:
    Uint32 window_id_ = 0;
    std::function<void(const SDL_Event&)> handler_;
};

}  // namespace parlor
