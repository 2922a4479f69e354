#include "parlor/fx/emitter.hpp"

#include <algorithm>

#include "fx/fraction.hpp"
#include "fx/spec_check.hpp"

namespace parlor {

using namespace detail;

Emitter::Emitter(const ParticleSpec& spec, const EmitterOptions& options)
    : particles_({.capacity = options.capacity, .seed = options.seed}) {
    set_spec(spec);
    set_rate(options.rate);
}

void Emitter::set_position(Vec2 position, Vec2 inherited) {
    guard_.check("Emitter::set_position");
    check_finite("an emitter's position", position);
    check_finite("an emitter's inherited velocity", inherited);
    position_ = position;
    inherited_ = inherited;
}

void Emitter::set_rate(float rate) {
    guard_.check("Emitter::set_rate");
    check_not_negative("an emitter's rate", rate);
    rate_ = rate;
}

void Emitter::set_spec(const ParticleSpec& spec) {
    guard_.check("Emitter::set_spec");
    check_spec(spec);
    spec_ = spec;
}

int Emitter::burst(int count) {
    guard_.check("Emitter::burst");
    return particles_.emit(position_, spec_, count, inherited_);
}

void Emitter::protect_parts(const DrawGuard& guard) {
    guard.protect(*this);
    guard.protect(particles_);
}

void Emitter::update(float dt) {
    guard_.check("Emitter::update");
    particles_.update(dt);
    constexpr double slack = 1e-9;  // Sixty sixtieths may sum to a little under 1.
    owed_ += intended_value(rate_) * intended_value(dt);
    const double due = std::floor(owed_ + slack);
    owed_ -= due;
    if (due > 0) burst(static_cast<int>(std::min<double>(due, particles_.capacity())));
}

}  // namespace parlor
