// A sound board: presets with new seeds, a voice to change as it plays, music that crossfades, and the microphone.
#include <array>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

struct Preset {
    const char* name;
    Tone (*make)(std::uint64_t seed);
};

constexpr std::array presets{Preset{"Coin", tones::coin},      Preset{"Jump", tones::jump},
                             Preset{"Hit", tones::hit},        Preset{"Laser", tones::laser},
                             Preset{"Boom", tones::explosion}, Preset{"Power", tones::power_up}};
/// Two bars of three beats, at 150 a minute.
constexpr std::int64_t waltz_intro_frames = 2 * 3 * mix_rate * 60 / 150;

class SoundBoard final : public Game {
public:
    void update(Context& ctx) override {
        Ui& ui = ctx.ui();
        ui.options().mode = FocusMode::spatial;
        ui.panel({.size = {300, 0}}, [&] {
            ui.row([&] { effects(ui, ctx.audio(), ctx.random()); });
            knobs(ui, ctx.audio());
            ui.row([&] { music(ui, ctx.audio(), ctx.assets()); });
            ui.row([&] { microphone(ui, ctx.audio()); });
            ui.label(notice_.empty() ? "Voices: " + std::to_string(ctx.audio().voice_count()) : notice_);
        });
    }

private:
    void play(Audio& audio, const Sound& sound) {
        voice_.stop();
        voice_ = audio.play(sound, {.pitch = pitch_, .pan = pan_, .loop = loops_});
    }

    void effects(Ui& ui, Audio& audio, Random& random) {
        for (const Preset& preset : presets) {
            if (ui.button(preset.name, {.grow = 1})) play(audio, synthesize(preset.make(random.next())));
        }
    }

    void knobs(Ui& ui, Audio& audio) {
        float volume = audio.volume(Bus::master);
        if (ui.slider("Volume", volume)) audio.set_volume(Bus::master, volume);
        if (ui.slider("Pitch", pitch_, {.min = 0.5f, .max = 2})) voice_.set_pitch(pitch_);
        if (ui.slider("Pan", pan_, {.min = -1, .max = 1})) voice_.set_pan(pan_);
        if (ui.checkbox("Loop", loops_)) voice_.set_loop(loops_);
    }

    static void music(Ui& ui, Audio& audio, Assets& assets) {
        if (ui.button("March", {.grow = 1})) audio.play_music(assets.sound("march.tune"), {.crossfade = 1});
        if (ui.button("Waltz", {.grow = 1}))
            audio.play_music(assets.music("waltz.ogg"), {.loop_start = waltz_intro_frames, .crossfade = 1});
        if (ui.button("Fade out", {.grow = 1})) audio.stop(Bus::music, 2);
    }

    void microphone(Ui& ui, Audio& audio) {
        if (ui.button(recording_ ? "Stop and play" : "Record", {.id = "record", .size = {90, 0}})) {
            notice_.clear();
            recording_ ? play_back(audio) : record(audio);
        }
        ui.progress_bar("", recording_ ? recording_->level() : 0, {.grow = 1});
    }

    void record(Audio& audio) try { recording_ = audio.record(); } catch (const Error& error) {
        notice_ = error.what();
    }

    void play_back(Audio& audio) {
        const Sound take = recording_->stop();
        recording_.reset();
        if (!take.empty()) play(audio, take);
    }

    Voice voice_;
    float pitch_ = 1;
    float pan_ = 0;
    bool loops_ = false;
    std::optional<Recording> recording_;
    std::string notice_;
};

}  // namespace

int main(int argc, char** argv) {
    SoundBoard board;
    return run({.title = "Sounds", .args = {argc, argv}, .background = Color::hex("1d2b53")}, board);
}
