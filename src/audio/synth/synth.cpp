#include "audio/synth/synth.hpp"

#include <algorithm>
#include <cmath>

#include "audio/source.hpp"
#include "core/fail.hpp"
#include "parlor/core/math.hpp"
#include "parlor/core/random.hpp"

namespace parlor {
namespace detail::audio {
namespace {

constexpr float lowest_hertz = 1;
constexpr float highest_hertz = 20000;
constexpr float noise_steps_a_cycle = 16;
/// Pitch and the filter move this often.
constexpr std::size_t control_frames = 32;

/// What rounds off a jump from -1 to 1 at phase 0, which would otherwise fold down as noise.
float edge_at(float phase, float step) {
    const float distance = phase < 0.5f ? phase / step : (phase - 1) / step;
    if (math::abs(distance) >= 1) return 0;
    return distance >= 0 ? -(1 - distance) * (1 - distance) : (1 + distance) * (1 + distance);
}

float fraction_of(float phase) { return phase < 0 ? phase + 1 : (phase >= 1 ? phase - 1 : phase); }

class Oscillator {
public:
    explicit Oscillator(const Tone& tone) : tone_(tone), random_(tone.seed) {}

    /// `step` is in cycles.
    float next(float step) {
        const auto phase = static_cast<float>(phase_);
        phase_ += tone_.wave == Wave::noise ? std::min(step * noise_steps_a_cycle, 1.0f) : step;
        if (phase_ >= 1) {
            phase_ -= 1;
            if (tone_.wave == Wave::noise) noise_ = random_.between(-1, 1);
        }
        switch (tone_.wave) {
        case Wave::square: {
            const float edges = edge_at(phase, step) - edge_at(fraction_of(phase - tone_.duty), step);
            // A narrow pulse is moved to have no offset, and scaled to stay within 1.
            return ((phase < tone_.duty ? 1.0f : -1.0f) + edges - (2 * tone_.duty - 1)) /
                   (1 + math::abs(2 * tone_.duty - 1));
        }
        case Wave::triangle: return 1 - 4 * math::abs(fraction_of(phase + 0.25f) - 0.5f);
        case Wave::saw: return 2 * fraction_of(phase + 0.5f) - 1 - edge_at(fraction_of(phase + 0.5f), step);
        case Wave::sine: return math::sin(phase * math::tau);
        default: return noise_;
        }
    }

private:
    const Tone& tone_;
    Random random_;
    double phase_ = 0;
    float noise_ = random_.between(-1, 1);
};

/// A state-variable filter of two poles, which stays stable as its cut-off moves.
class LowPass {
public:
    void tune(float hertz) { gain_ = math::tan(math::pi * math::clamp(hertz, lowest_hertz, highest_hertz) / mix_rate); }

    float next(float sample) {
        constexpr float damping = 1.41421356f;
        const float band = (first_ + gain_ * (sample - second_)) / (1 + gain_ * (gain_ + damping));
        const float low = second_ + gain_ * band;
        first_ = tamed(2 * band - first_);
        second_ = tamed(2 * low - second_);
        return low;
    }

private:
    float gain_ = 0;
    float first_ = 0;
    float second_ = 0;
};

float level_at(const Tone& tone, float time) {
    const Envelope& envelope = tone.envelope;
    const float held = std::min(time, tone.seconds);
    float level = envelope.sustain;
    if (held < envelope.attack) {
        level = held / envelope.attack;
    } else if (held < envelope.attack + envelope.decay) {
        level = math::lerp(1, envelope.sustain, (held - envelope.attack) / envelope.decay);
    }
    return time <= tone.seconds || envelope.release == 0
               ? level
               : level * std::max(1 - (time - tone.seconds) / envelope.release, 0.0f);
}

float hertz_at(const Tone& tone, float time) {
    float semitones = tone.slide * time;
    if (tone.vibrato != 0) semitones += tone.vibrato * math::sin(math::tau * tone.vibrato_rate * time);
    if (!tone.arpeggio.empty())
        semitones += tone.arpeggio[static_cast<std::size_t>(time / tone.arpeggio_step) % tone.arpeggio.size()];
    return math::clamp(tone.frequency * ratio_of(semitones), lowest_hertz, highest_hertz);
}

}  // namespace

float ratio_of(float semitones) { return semitones == 0 ? 1 : math::pow(2, math::clamp(semitones / 12, -32, 32)); }

void check_tone(const Tone& tone) {
    if (tone.wave > Wave::noise) fail("there is no wave {}", static_cast<int>(tone.wave));
    check_within("frequency", tone.frequency, lowest_hertz, highest_hertz);
    check_within("volume", tone.volume, 0, max_sample);
    check_within("attack", tone.envelope.attack, 0, max_tone_seconds);
    check_within("decay", tone.envelope.decay, 0, max_tone_seconds);
    check_within("sustain", tone.envelope.sustain, 0, 1);
    check_within("release", tone.envelope.release, 0, max_tone_seconds);
    check_within("seconds", tone.seconds, 0, max_tone_seconds - tone.envelope.release);
    check_within("duty", tone.duty, 0.01f, 0.99f);
    check_within("slide", tone.slide, -1e4f, 1e4f);
    check_within("vibrato", tone.vibrato, 0, 120);
    check_within("vibrato_rate", tone.vibrato_rate, 0, 500);
    for (const float semitones : tone.arpeggio) check_within("a step of arpeggio", semitones, -120, 120);
    check_within("arpeggio_step", tone.arpeggio_step, 0.001f, max_tone_seconds);
    check_within("low_pass", tone.low_pass, 0, mix_rate);
    check_within("low_pass_slide", tone.low_pass_slide, -1e4f, 1e4f);
}

std::size_t frames_of(const Tone& tone) {
    return static_cast<std::size_t>(std::llround((double{tone.seconds} + tone.envelope.release) * mix_rate));
}

void add_tone(const Tone& tone, std::span<float> track, std::size_t first) {
    Oscillator oscillator(tone);
    LowPass filter;
    float step = 0;
    const std::size_t frames = frames_of(tone);
    for (std::size_t frame = 0, at = first; frame < frames; ++frame, ++at) {
        const float time = static_cast<float>(frame) / mix_rate;
        if (frame % control_frames == 0) {
            step = hertz_at(tone, time) / mix_rate;
            if (tone.low_pass > 0) filter.tune(tone.low_pass * ratio_of(tone.low_pass_slide * time));
        }
        const float sample = oscillator.next(step);
        if (at >= track.size()) at = 0;
        track[at] += (tone.low_pass > 0 ? filter.next(sample) : sample) * level_at(tone, time) * tone.volume;
    }
}

}  // namespace detail::audio

Sound synthesize(const Tone& tone) {
    try {
        detail::audio::check_tone(tone);
    } catch (const Error& error) {
        fail("a Tone cannot be synthesized: {}", error.what());
    }
    std::vector<float> samples(detail::audio::frames_of(tone));
    detail::audio::add_tone(tone, samples, 0);
    return Sound(samples);
}

}  // namespace parlor
