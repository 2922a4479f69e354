// Mixing, the synthesiser, and loading each sound format beside libsndfile. A size counts tenths of a second, or
// voices.
#include <sndfile.h>

#include <memory>

#include "support/made_files.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

std::vector<float> stereo_music(int tenths) {
    Random random(1);
    std::vector<float> samples;
    for (int frame = 0; frame < tenths * mix_rate / 10; ++frame) {
        const float chord = math::sin(static_cast<float>(frame % 218) / 218 * math::tau) +
                            math::sin(static_cast<float>(frame % 145) / 145 * math::tau);
        for (const float side : {0.2f, 0.3f}) samples.push_back(chord * side + random.between(-0.02f, 0.02f));
    }
    return samples;
}

/// `format` is one of libsndfile's.
std::filesystem::path sound_file(int format, int tenths) {
    std::filesystem::path path = scratch_path("sound-" + std::to_string(format) + "-" + std::to_string(tenths));
    if (exists(path)) return path;
    SF_INFO info{.frames = 0, .samplerate = mix_rate, .channels = 2, .format = format, .sections = 0, .seekable = 0};
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    const std::vector<float> samples = stereo_music(tenths);
    const std::size_t tenth = samples.size() / tenths;
    for (std::size_t at = 0; at < samples.size(); at += tenth)
        sf_write_float(file, &samples[at], static_cast<sf_count_t>(tenth));
    sf_close(file);
    return path;
}

Feature sound_format(const std::string& name, int format) {
    const auto ours = [=](int tenths) { return Job{[path = sound_file(format, tenths)] { keep(Sound::load(path)); }}; };
    const auto theirs = [=](int tenths) {
        return Job{[path = sound_file(format, tenths)] {
            SF_INFO info{};
            SNDFILE* file = sf_open(path.c_str(), SFM_READ, &info);
            std::vector<float> samples(info.frames * info.channels);
            keep(sf_readf_float(file, samples.data(), info.frames));
            sf_close(file);
        }};
    };
    return {"load-" + name, "tenths of a second", 2, 20, ours, "libsndfile", theirs, within(1.2)};
}

Job copying_samples(int tenths) { return copying(sizeof(float) * 2 * tenths * mix_rate / 10); }

Job loading_a_module(int patterns) {
    const SharedFiles files = memory_files({{"song.xm", test::made::xm(0, 1, 250, patterns)}});
    return {[files] { keep(Sound::load(*files, "song.xm")); }};
}

/// Mixes a tenth of a second.
JobOfSize mixing(bool has_effects) {
    return [=](int voices) -> Job {
        const auto audio = std::make_shared<Audio>(AudioOptions{.max_voices = voices});
        const Sound sound(stereo_music(5), 2, 44100);
        for (int i = 0; i < voices; ++i)
            audio->play(sound, {.volume = 0.01f, .loop = true, .start = static_cast<float>(i % 40) / 100});
        if (has_effects) {
            audio->set_low_pass(Bus::effects, 800);
            audio->duck(Bus::music, Bus::effects);
        }
        return {[audio] { keep(audio->render(0.1f)); }};
    };
}

Job composing(int bars) {
    std::string tune = "tempo 480\nvoice lead square\nvoice bass triangle\n";
    for (int bar = 0; bar < bars; ++bar) tune += "lead: C5 G4 E5 -\nbass: C3 . G2 .\n";
    return {[tune] { keep(compose(tune)); }};
}

}  // namespace

Features sound_features() {
    constexpr const char* floor = "a copy of the samples";
    return {
        {"sound-mixed", "voices", 2, 64, mixing(false), floor, copying_samples},
        {"sound-filtered", "voices", 2, 64, mixing(true), "no filter", mixing(false), within(1.2)},
        {"sound-composed", "bars", 1, 16, composing, floor, [](int bars) { return copying_samples(bars * 5 / 4); }},
        sound_format("wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16),
        sound_format("flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16),
        sound_format("vorbis", SF_FORMAT_OGG | SF_FORMAT_VORBIS),
        sound_format("opus", SF_FORMAT_OGG | SF_FORMAT_OPUS),
        sound_format("mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III),
        {"load-tracker", "patterns", 1, 4, loading_a_module, floor,
         [](int patterns) { return copying_samples(patterns * 32 / 5); }},
    };
}

}  // namespace bench
