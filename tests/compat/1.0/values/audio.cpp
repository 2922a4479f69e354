#include <parlor/audio.hpp>
#include <parlor/files.hpp>

#include "../check.hpp"

namespace compat {

Sound steady(float level) { return Sound(std::vector<float>(mix_rate, level)); }

int cycles_in(const Sound& sound) {
    const std::span<const float> samples = sound.samples();
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) cycles += samples[i - 1] > 0 && samples[i] <= 0 ? 1 : 0;
    return cycles;
}

CASE(sounds) {
    static_assert(mix_rate == 48000 && Sound::max_sample_rate >= 768000 && Sound::max_samples >= 1 << 27);
    const Sound sound(std::array{0.5f, -0.25f, 0.5f, -0.25f}, 2, 8000);
    const Playable& playable = sound;
    CHECK(playable.channels() == 2 && playable.sample_rate() == 8000 && playable.frames() == 2);
    CHECK(about(sound.seconds(), 0.00025, 1e-6) && Sound().empty() && Music().empty());
    sound.save("a.wav");
    CHECK(about(Sound::load("a.wav").samples(1)[0], -0.25) && Sound::load(*open_folder("."), "a.wav").frames() == 2);
    CHECK(Music::open("a.wav").frames() == 2 && Music::open(open_folder("."), "a.wav").channels() == 2);
}

CASE(synthesiser) {
    Tone tone{.wave = Wave::noise,
              .frequency = 100,
              .seconds = 0.5f,
              .volume = 0.5f,
              .envelope = {.attack = 0, .decay = 0, .sustain = 1, .release = 0},
              .duty = 0.5f,
              .slide = 0,
              .vibrato = 0,
              .vibrato_rate = 6,
              .arpeggio = {12},
              .arpeggio_step = 0.06f,
              .low_pass = 0,
              .low_pass_slide = 0,
              .seed = 2};
    CHECK(about(synthesize(tone).seconds(), 0.5, 0.01));
    for (const Wave wave : {Wave::square, Wave::triangle, Wave::saw, Wave::sine}) {
        tone.wave = wave;
        CHECK(about(cycles_in(synthesize(tone)), 100, 1));
    }
    for (const Tone& made : {tones::blip(), tones::coin(2), tones::explosion(), tones::hit(), tones::jump(),
                             tones::laser(), tones::power_up()}) {
        CHECK(cycles_in(synthesize(made)) > 0);
    }
    CHECK(about(cycles_in(compose("tempo 60\nsteps 1\nvoice a sine gate 1 release 0\na: A4", "mine")), 440, 5));
    THROWS(synthesize({.frequency = -1}));
}

CASE(voices) {
    Audio audio(AudioOptions{.max_voices = 4, .buffer_frames = 256});
    const Voice voice = audio.play(steady(0.25f), {.volume = 0.5f,
                                                   .pitch = 2,
                                                   .pan = -1,
                                                   .loop = true,
                                                   .loop_start = 0,
                                                   .loop_end = 0,
                                                   .fade_in = 0,
                                                   .start = 0.25f,
                                                   .bus = Bus::effects,
                                                   .priority = 1,
                                                   .position = std::nullopt,
                                                   .range = 1});
    const Sound heard = audio.render(0.1f);
    CHECK(heard.frames() == 4800 && heard.samples(0).back() > 0.1f && about(heard.samples(1).back(), 0));
    CHECK(voice.is_playing() && about(voice.time(), 0.45) && audio.voice_count() == 1);
    voice.set_volume(1);
    voice.set_pitch(1, 0.01f);
    voice.set_pan(0);
    voice.set_loop(false);
    audio.set_ear(Ear{.position = {}, .right = {1, 0}, .reach = 10});
    voice.set_position({500, 0});
    CHECK(about(audio.render(0.1f).samples().back(), 0));
    CHECK(voice.volume() == 1 && voice.pitch() == 1 && voice.pan() == 0);
    voice.pause();
    CHECK(voice.paused());
    voice.resume();
    CHECK(!voice.paused());
    voice.stop();
    CHECK(!voice.is_playing() && !Voice().is_playing());

    audio.play_music(
        steady(0.25f),
        {.volume = 1, .loop = true, .loop_start = 0, .loop_end = 0, .start = 0, .crossfade = 0, .restart = true});
    audio.set_volume(Bus::music, 0.5f);
    audio.pause(Bus::music);
    audio.render(0.1f);
    CHECK(audio.paused(Bus::music) && audio.volume(Bus::music) == 0.5f && audio.music().is_playing());
    audio.resume(Bus::music);
    audio.stop(Bus::master, 0.01f);
    audio.render(0.1f);
    CHECK(!audio.paused(Bus::music) && audio.voice_count() == 0);
}

CASE(microphone) {
    Audio audio;
    audio.set_microphone(steady(0.5f));
    Recording recording = audio.record({.max_seconds = 5, .in_replays = true});
    audio.render(0.1f);
    CHECK(recording.is_recording() && about(recording.seconds(), 0.1) && about(recording.level(), 0.5));
    CHECK(recording.dropped() == 0 && !recording.is_lost() && recording.stop().frames() == 4800);
    std::ostringstream stream;
    recording = audio.record_to(stream);
    audio.render(0.1f);
    recording.stop();
    recording = audio.record_to(std::filesystem::path("voice.wav"));
    audio.render(0.1f);
    recording.stop();
    CHECK(stream.str().size() == 9600 && Sound::load("voice.wav").frames() == 4800);
}

}  // namespace compat
