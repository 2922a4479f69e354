#include "scene/stage/particle_pools.hpp"

#include <algorithm>

#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

Particles& ParticlePools::get(Scene& scene, int layer) {
    Actor& holder = holders_[layer];
    if (EmitterDrawable* shown = holder ? holder.get<EmitterDrawable>() : nullptr) return shown->emitter.particles();

    holder = scene.spawn({.layer = layer});
    const auto spare =
        std::ranges::find_if(pools_, [&](const Pool& each) { return each.layer == layer && each.spare; });
    std::unique_ptr<Drawable> owned =
        spare != pools_.end() ? std::move(spare->spare) : std::make_unique<EmitterDrawable>();
    if (spare == pools_.end()) pools_.push_back({layer, owned.get()});

    constexpr int capacity = 4096;
    auto& pool = static_cast<EmitterDrawable&>(*owned);
    static_cast<Look&>(pool) = {};
    pool.inheritance = 0;
    pool.emitter = Emitter({}, {.rate = 0, .capacity = capacity});
    ActorSlot::of(holder)->attach(std::move(owned), traits_of<EmitterDrawable>());
    return pool.emitter.particles();
}

void ParticlePools::keep_if_pool(std::unique_ptr<Drawable>& drawable) {
    const auto pool = std::ranges::find(pools_, drawable.get(), &Pool::drawable);
    if (pool != pools_.end()) pool->spare = std::move(drawable);
}

}  // namespace parlor::detail
