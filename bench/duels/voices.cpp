// A second of 64 resampled voices, beside SDL's resampler and mixer.
#include <SDL.h>

#include <memory>
#include <parlor/audio.hpp>
#include <parlor/core.hpp>

#include "duel.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int voice_count = 64;
constexpr int source_rate = 44100;
constexpr int ticks = 60;

/// A second of a tone of its own, so that no two voices share samples in the cache.
std::vector<float> tone_for(int voice, int channels) {
    std::vector<float> samples;
    for (int frame = 0; frame < source_rate; ++frame) {
        const int turned = frame * (200 + 37 * voice) % source_rate;
        samples.insert(samples.end(), channels,
                       0.01f * math::sin(math::tau * static_cast<float>(turned) / source_rate));
    }
    return samples;
}

/// A hundred times the mix's RMS level, rounded: the two sides must agree on it.
std::uint64_t loudness(double energy) {
    return static_cast<std::uint64_t>(std::lround(100 * std::sqrt(energy / mix_rate)));
}

double energy_of(std::span<const float> samples, std::size_t stride) {
    double energy = 0;
    for (std::size_t at = 0; at < samples.size(); at += stride) energy += samples[at] * samples[at];
    return energy;
}

Work parlor_voices(int channels) {
    const auto audio = std::make_shared<Audio>();
    for (int voice = 0; voice < voice_count; ++voice) {
        // Each has a pitch of its own, and so a step that is no simple ratio.
        audio->play(Sound(tone_for(voice, channels), channels, source_rate),
                    {.volume = channels == 1 ? math::sqrt(2) : 1,
                     .pitch = 0.75f + 0.005f * static_cast<float>(voice),
                     .loop = true});
    }
    return [audio] {
        double energy = 0;
        for (int tick = 0; tick < ticks; ++tick) energy += energy_of(audio->render(1.0f / ticks).samples(), 1);
        return loudness(energy);
    };
}

Work sdl_voices(int channels) {
    std::vector<std::pair<std::shared_ptr<SDL_AudioStream>, std::vector<float>>> voices;
    voices.reserve(voice_count);
    for (int voice = 0; voice < voice_count; ++voice) {
        voices.emplace_back(
            std::shared_ptr<SDL_AudioStream>(
                SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(channels), source_rate, AUDIO_F32SYS, 2, mix_rate),
                SDL_FreeAudioStream),
            tone_for(voice, channels));
    }
    return [voices] {
        double energy = 0;
        std::vector<float> part(2 * mix_rate / ticks);
        for (int tick = 0; tick < ticks; ++tick) {
            std::vector<float> sum(part.size());
            for (const auto& [stream, samples] : voices) {
                const std::span<const float> piece =
                    std::span(samples).subspan(tick * samples.size() / ticks, samples.size() / ticks);
                SDL_AudioStreamPut(stream.get(), piece.data(), static_cast<int>(piece.size_bytes()));
                const int size =
                    SDL_AudioStreamGet(stream.get(), part.data(), static_cast<int>(part.size() * sizeof(float)));
                SDL_MixAudioFormat(reinterpret_cast<Uint8*>(sum.data()), reinterpret_cast<const Uint8*>(part.data()),
                                   AUDIO_F32SYS, static_cast<Uint32>(size), SDL_MIX_MAXVOLUME);
            }
            energy += energy_of(sum, 2);
        }
        return loudness(energy);
    };
}

}  // namespace

std::vector<Duel> voice_duels() {
    const auto duel = [](const char* name, int channels) {
        return Duel{name, "SDL_AudioStream", as_fast(2), 1,
                    [channels] { return Sides{parlor_voices(channels), sdl_voices(channels)}; }};
    };
    return {duel("voices-mono", 1), duel("voices-stereo", 2)};
}

}  // namespace bench
