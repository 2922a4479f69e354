#include "platform/sdl/audio.hpp"

#include <SDL.h>

#include <type_traits>

#include "parlor/audio/sound.hpp"

namespace parlor {
namespace {

constexpr int microphone_buffer_frames = 512;

/// Each starts SDL's audio for itself, so that a sound server which has come since the last try is found.
template <typename Sample>
class SdlDevice final : public detail::audio::Device {
public:
    using Callback = std::function<void(std::span<Sample>)>;

    static std::unique_ptr<detail::audio::Device> open(SDL_AudioSpec wanted, Callback callback) {
        constexpr int is_capture = std::is_const_v<Sample> ? 1 : 0;
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return nullptr;
        auto device = std::make_unique<SdlDevice>(std::move(callback));
        wanted.freq = mix_rate;
        wanted.userdata = device.get();
        wanted.callback = [](void* self, Uint8* bytes, int size) {
            static_cast<SdlDevice*>(self)->callback_({reinterpret_cast<Sample*>(bytes), size / sizeof(Sample)});
        };
        // ALSA would fill the terminal with complaints at each try.
        if (SDL_GetNumAudioDevices(is_capture) != 0)
            device->id_ = SDL_OpenAudioDevice(nullptr, is_capture, &wanted, nullptr, 0);
        if (device->id_ == 0) return nullptr;
        SDL_PauseAudioDevice(device->id_, 0);
        return device;
    }

    explicit SdlDevice(Callback callback) : callback_(std::move(callback)) {}
    SdlDevice(const SdlDevice&) = delete;
    SdlDevice& operator=(const SdlDevice&) = delete;

    ~SdlDevice() override {
        if (id_ != 0) SDL_CloseAudioDevice(id_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    bool is_working() const override { return SDL_GetAudioDeviceStatus(id_) != SDL_AUDIO_STOPPED; }

private:
    Callback callback_;
    SDL_AudioDeviceID id_ = 0;
};

SDL_AudioSpec spec_of(SDL_AudioFormat format, Uint8 channels, int buffer_frames) {
    SDL_AudioSpec spec{};
    spec.format = format;
    spec.channels = channels;
    spec.samples = static_cast<Uint16>(buffer_frames);
    return spec;
}

}  // namespace

std::unique_ptr<detail::audio::Device> SdlAudio::open_speakers(int buffer_frames,
                                                               std::function<void(std::span<float>)> fill) {
    return SdlDevice<float>::open(spec_of(AUDIO_F32SYS, 2, buffer_frames), std::move(fill));
}

std::unique_ptr<detail::audio::Device> SdlAudio::open_microphone(
    std::function<void(std::span<const std::int16_t>)> take) {
    return SdlDevice<const std::int16_t>::open(spec_of(AUDIO_S16SYS, 1, microphone_buffer_frames), std::move(take));
}

}  // namespace parlor
