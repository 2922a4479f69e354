#pragma once

#include "fx/checks.hpp"
#include "parlor/fx/particle_spec.hpp"

namespace parlor::detail {

inline void check_range(std::string_view what, ParticleSpec::Range range) {
    if (!std::isfinite(range.high - range.low) || range.low > range.high) {
        fail("{} is {} to {}; use finite numbers, the lower first", what, range.low, range.high);
    }
}

inline void check_spec(const ParticleSpec& spec) {
    check_not_negative("ParticleSpec::scatter", spec.scatter);
    check_not_negative("ParticleSpec::area.x", spec.area.x);
    check_not_negative("ParticleSpec::area.y", spec.area.y);
    check_range("ParticleSpec::direction", spec.direction);
    check_range("ParticleSpec::speed", spec.speed);
    check_range("ParticleSpec::lifetime", spec.lifetime);
    check_not_negative("ParticleSpec::lifetime", spec.lifetime.low);
    check_finite("ParticleSpec::gravity", spec.gravity);
    check_not_negative("ParticleSpec::drag", spec.drag);
    check_not_negative("ParticleSpec::size at birth", spec.size.birth);
    check_not_negative("ParticleSpec::size at death", spec.size.death);
}

}  // namespace parlor::detail
