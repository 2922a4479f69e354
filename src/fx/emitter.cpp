#include "parlor/fx/emitter.hpp"

#include <algorithm>
#include <utility>

#include "fx/spec_check.hpp"
#include "fx/tasks/fraction.hpp"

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
    source_.position = position;
    source_.inherited = inherited;
}

void Emitter::teleport(Vec2 position) {
    set_position(position, source_.inherited);
    trail_start_ = position;
    earlier_rotation_.reset();
}

void Emitter::set_rotation(float rotation, bool mirrored) {
    guard_.check("Emitter::set_rotation");
    check_finite("an emitter's rotation", rotation);
    source_.rotation = rotation;
    // A flip is a jump, and sweeps through nothing.
    if (std::exchange(source_.is_mirrored, mirrored) != mirrored) earlier_rotation_.reset();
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
    return particles_.emit_from(source_, spec_, count);
}

void Emitter::protect_with(const DrawGuard& guard) {
    Guarded::protect_with(guard);
    particles_.protect_with(guard);
}

void Emitter::update(float dt) {
    guard_.check("Emitter::update");
    particles_.update(dt);
    const Vec2 start = std::exchange(trail_start_, source_.position).value_or(source_.position);
    const float earlier_rotation = std::exchange(earlier_rotation_, source_.rotation).value_or(source_.rotation);

    constexpr double slack = 1e-9;  // Sixty sixtieths may sum to a little under 1.
    const double in_this_tick = intended_value(rate_) * intended_value(dt);
    owed_ += in_this_tick;
    const double due = std::floor(owed_ + slack);
    owed_ -= due;
    const int count = static_cast<int>(std::min<double>(due, particles_.capacity() - particles_.size()));
    // A wrapped angle goes the short way round.
    const float turn =
        earlier_rotation != source_.rotation ? math::wrap(earlier_rotation - source_.rotation, -math::pi, math::pi) : 0;
    for (int later = count - 1; later >= 0; --later) {
        // The share of the tick that has passed since this particle came due.
        const double since = owed_ + later > slack ? std::min((owed_ + later) / in_this_tick, 1.0) : 0;
        const auto back = static_cast<float>(since);
        ParticleSource source = source_;
        source.position += (start - source_.position) * back;
        source.rotation += turn * back;
        particles_.emit_aged(source, spec_, dt * back, start);
    }
}

}  // namespace parlor
