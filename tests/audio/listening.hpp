// Signals to play, and ways to measure what comes out. None of it uses the engine's own maths.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sndfile.h>

#include <cmath>
#include <complex>
#include <numbers>

#include "parlor/audio.hpp"
#include "support/support.hpp"

namespace parlor::test {

using Samples = std::span<const float>;

inline constexpr double turn = 2 * std::numbers::pi;
/// The limiter's.
inline constexpr int delay = 64;

inline std::vector<float> sine(double hertz, int frames, int rate = mix_rate, double level = 0.5) {
    std::vector<float> samples(frames);
    for (int n = 0; n < frames; ++n) samples[n] = static_cast<float>(level * std::sin(turn * hertz * n / rate));
    return samples;
}

/// It shows a gain as it is. It is stereo, so that the middle leaves it unchanged.
inline Sound steady(float level = 0.5f, int frames = 4800) { return Sound(std::vector<float>(2 * frames, level), 2); }

inline double rms_of(Samples samples) {
    double energy = 0;
    for (const float sample : samples) energy += double{sample} * sample;
    return std::sqrt(energy / samples.size());
}

inline float peak_of(Samples samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

inline float largest_step(Samples samples) {
    float step = 0;
    for (std::size_t n = 1; n < samples.size(); ++n) step = std::max(step, std::abs(samples[n] - samples[n - 1]));
    return step;
}

/// From its rising crossings of zero.
inline double frequency_of(Samples samples) {
    std::vector<double> crossings;
    for (std::size_t n = 1; n < samples.size(); ++n) {
        if (samples[n - 1] < 0 && samples[n] >= 0) crossings.push_back(n - samples[n] / (samples[n] - samples[n - 1]));
    }
    return crossings.size() < 2 ? 0 : (crossings.size() - 1.0) * mix_rate / (crossings.back() - crossings.front());
}

struct Partial {
    double level;    ///< Its amplitude.
    double rest_db;  ///< Of all else, beside it.
};

/// The samples must hold whole cycles of it.
inline Partial partial_of(Samples samples, double hertz) {
    const auto phasor = [&](std::size_t n) { return std::polar(1.0, turn * hertz * n / mix_rate); };
    std::complex<double> sum;
    for (std::size_t n = 0; n < samples.size(); ++n) sum += double{samples[n]} * std::conj(phasor(n));
    sum *= 2.0 / samples.size();
    double rest = 0;
    for (std::size_t n = 0; n < samples.size(); ++n) rest += std::pow(samples[n] - (sum * phasor(n)).real(), 2);
    return {std::abs(sum), 10 * std::log10(rest / samples.size() / (std::norm(sum) / 2))};
}

inline std::filesystem::path write_sound(const std::filesystem::path& file, int format, Samples samples, int rate,
                                         int channels = 1) {
    SF_INFO info{0, rate, channels, format, 0, 0};
    SNDFILE* out = sf_open(file.c_str(), SFM_WRITE, &info);
    if (out == nullptr) throw std::runtime_error(sf_strerror(nullptr));
    sf_write_float(out, samples.data(), std::ssize(samples));
    sf_close(out);
    return file;
}

inline constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
inline constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
inline constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
inline constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

/// A channel of what it renders, to keep.
inline std::vector<float> listen(Audio& audio, float seconds, int channel = 0) {
    const Sound heard = audio.render(seconds);
    return {heard.samples(channel).begin(), heard.samples(channel).end()};
}

}  // namespace parlor::test
