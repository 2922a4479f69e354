#pragma once

#include <map>
#include <memory>
#include <vector>

#include "parlor/scene/scene.hpp"

namespace parlor::detail {

/// The pools of `Scene::particles`. An actor shows each of them, but a pool outlives its actor, because the game may
/// still have a reference to it.
class ParticlePools {
public:
    /// The pool of that layer. It gets a new actor, and is emptied, if it has none that is alive.
    Particles& get(Scene& scene, int layer);
    /// Takes a drawable that is about to be freed, if it is one of the pools.
    void keep_if_pool(std::unique_ptr<Drawable>& drawable);

private:
    struct Pool {
        int layer;
        const Drawable* drawable;
        std::unique_ptr<Drawable> spare{};  ///< The drawable, while no actor has it.
    };

    std::map<int, Actor> holders_;  ///< By layer.
    std::vector<Pool> pools_;
};

}  // namespace parlor::detail
