#pragma once

#include <functional>

#include "parlor/core/sized_object.hpp"

namespace parlor {

class Context;
class Renderer;

/// A game as five functions, each optional.
struct Callbacks {
    /// Once, before the first tick.
    std::function<void(Context&)> init{};
    /// Once a tick: the only place where the game changes.
    std::function<void(Context&)> update{};
    /// Any number of times per tick, or never. It must change nothing.
    std::function<void(Context&, Renderer&)> draw{};
    /// Once, however the game ends, unless `init` threw.
    std::function<void(Context&)> shutdown{};
    /// After the GPU was lost and rebuilt, to draw the targets again. Like `draw`, it must not change the game.
    std::function<void(Context&)> recover{};
};

/// The same, as a class.
class Game : public detail::SizedObject {
public:
    virtual ~Game() = default;

    virtual void init(Context&) {}
    virtual void update(Context&) {}
    virtual void draw(Context&, Renderer&) {}
    virtual void shutdown(Context&) {}
    virtual void recover(Context&) {}
};

}  // namespace parlor
