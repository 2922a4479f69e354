#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>

namespace parlor {

/// Keeps one of SDL's windows inside a native window of another program's, which it never changes.
class Embedding {
public:
    Embedding() = default;
    Embedding(const Embedding&) = delete;
    Embedding& operator=(const Embedding&) = delete;
    virtual ~Embedding() = default;

    /// Gives it the host's size.
    virtual void follow_host() = 0;
    /// No window manager does this for a child.
    virtual void take_keyboard() = 0;
};

/// Moves a hidden window into `host`, and shows it. Throws if that is no X11 window.
std::unique_ptr<Embedding> embed(SDL_Window* window, std::uintptr_t host);

}  // namespace parlor
