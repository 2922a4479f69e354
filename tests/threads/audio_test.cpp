#include <thread>

#include "audio/state.hpp"
#include "parlor/audio.hpp"
#include "parlor/files.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

/// Calls back on a thread, as fast as it can, until it is unplugged.
class BusyDevices final : public detail::audio::Devices, public detail::audio::Owner {
public:
    struct Running final : detail::audio::Device {
        bool is_working() const override { return *is_plugged_in; }

        const std::atomic<bool>* is_plugged_in = nullptr;
        std::jthread thread;
    };

    std::unique_ptr<detail::audio::Device> run(std::function<void()> callback) {
        if (!is_plugged_in) return nullptr;
        auto device = std::make_unique<Running>();
        device->is_plugged_in = &is_plugged_in;
        device->thread = std::jthread([this, callback](const std::stop_token& stop) {
            for (; !stop.stop_requested(); ++callbacks) {
                callback();
                std::this_thread::yield();
            }
        });
        return device;
    }

    std::unique_ptr<detail::audio::Device> open_speakers(int frames,
                                                         std::function<void(std::span<float>)> fill) override {
        return run([this, fill, buffer = std::vector<float>(2 * frames)]() mutable {
            fill(buffer);
            for (const float sample : buffer) {
                if (!(std::abs(sample) <= peak.load(std::memory_order_relaxed)))
                    peak.store(std::abs(sample), std::memory_order_relaxed);
            }
        });
    }

    std::unique_ptr<detail::audio::Device> open_microphone(
        std::function<void(std::span<const std::int16_t>)> take) override {
        return run([take, count = std::int16_t{0}]() mutable {
            take(std::array{count = static_cast<std::int16_t>((count + 1) % 1000)});
        });
    }

    detail::audio::Devices* devices() override { return this; }

    std::atomic<bool> is_plugged_in = true;
    std::atomic<float> peak = 0;
    /// It is read and written relaxed, so that it hides no race.
    struct Counter : std::atomic<int> {
        void operator++() { fetch_add(1, std::memory_order_relaxed); }
    } callbacks{0};
};

TEST(Speakers, TakeAnyChangeWhileTheyPlayAndTheGameCannotTellThemFromNone) {
    const TempDir dir;
    synthesize(tones::power_up()).save(dir / "music.wav");
    const SharedFiles pack = open_pack(make_pack(*open_folder(dir.path())), "a.pak");
    BusyDevices devices;

    const auto play = [&](bool has_speakers) {
        Audio audio({.max_voices = 8});
        detail::audio::State& state = detail::audio::State::of(audio);
        detail::audio::Speakers speakers(devices, state.ledger, 64);
        std::vector<Voice> voices(1);
        std::vector<float> diary;
        Random random;
        for (int tick = 0; tick < 600; ++tick) {
            const Voice voice =
                random.chance(0.2f)
                    ? audio.music()
                    : voices[voices.size() - 1 - random.next() % std::min<std::size_t>(voices.size(), 8)];
            const float amount = random.unit();
            switch (random.integer(0, 7)) {
            case 0: audio.play_music(Music::open(pack, "music.wav"), {.loop_start = 900, .crossfade = amount}); break;
            case 1: voice.set_pitch(0.5f + 4 * amount, amount / 4); break;
            case 2: voice.set_loop(amount < 0.5f); break;
            case 3: voice.stop(amount < 0.5f ? 0 : amount); break;
            case 4: speakers.hush(); break;
            default: voices.push_back(audio.play(synthesize(tones::blip(tick)), {.loop = amount < 0.3f}));
            }
            devices.is_plugged_in = tick % 200 < 180;
            state.advance(800, {}, [&] { has_speakers ? speakers.follow(tick) : void(); });
            diary.insert(diary.end(), {voice.time(), static_cast<float>(audio.voice_count())});
            const int before = devices.callbacks.load(std::memory_order_relaxed);
            while (has_speakers && devices.is_plugged_in &&
                   devices.callbacks.load(std::memory_order_relaxed) == before && tick % 200 > 5)
                std::this_thread::yield();
        }
        return diary;
    };
    EXPECT_EQ(play(true), play(false));
    EXPECT_TRUE(devices.peak > 0.1f && devices.peak < 1);
}

TEST(Microphones, LoseNoSampleAndKeepWhatCameBeforeTheyWereUnplugged) {
    BusyDevices devices;
    Audio audio;
    detail::audio::State& state = detail::audio::State::of(audio);
    state.owner = &devices;
    Recording recording = audio.record();
    ASSERT_TRUE(eventually([&] { return state.advance(800, {}, [] {}), recording.seconds() > 0.002f; }));
    devices.is_plugged_in = false;
    EXPECT_THAT(errors_of([&] { state.advance(800, {}, [] {}); }), HasSubstr("lost its microphone"));
    EXPECT_TRUE(recording.is_lost() && !recording.is_recording());
    const Sound take = recording.stop();
    ASSERT_GT(take.frames(), 96);
    for (int frame = 0; frame < take.frames(); ++frame) ASSERT_EQ(take.samples()[frame] * 32768, (frame + 1) % 1000);
}

}  // namespace
}  // namespace parlor::test
