// Sound in a game: ticks, replays, devices and the microphone.
#include <sys/stat.h>

#include <cstring>
#include <fstream>
#include <sstream>

#include "audio/listening.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/full_disk.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using parlor::testing::Playtest;

TEST(GameSound, AVoiceFinishesOnItsTickAndTheWavHasEveryFrame) {
    const TempDir dir;
    Voice voice;
    std::int64_t last_playing = 0;
    const auto update = [&](Context& ctx) {
        if (ctx.tick() == 7) voice = ctx.audio().play(steady(0.5f, 48000), {.pitch = 2});
        if (voice.is_playing()) last_playing = ctx.tick();
    };
    Playtest({.tick_rate = 70}, {.update = update}, {"--frames", "140", "--mute", "--wav", dir / "a.wav"})
        .play_to_end();
    EXPECT_EQ(last_playing, 7 + 34);
    const Sound heard = Sound::load(dir / "a.wav");
    ASSERT_EQ(heard.frames(), 96000);
    EXPECT_EQ(peak_of(heard.samples(1).first(4800 + delay)), 0);
    EXPECT_NEAR(heard.samples(1)[4800 + delay + 20], 0.5f, 1e-3);
    EXPECT_NEAR(heard.samples(1)[28800], 0.5f, 1e-3);
    EXPECT_EQ(peak_of(heard.samples(1).subspan(29000)), 0);

    Playtest({}, Callbacks{}, {"--frames", "3", "--wav", dir / "silent.wav"}).play_to_end();
    EXPECT_EQ(Sound::load(dir / "silent.wav").frames(), 2400);
}

TEST(GameSound, IsNotForDraw) {
    Voice voice;
    for (const auto& call : std::vector<std::function<void(Audio&)>>{[](Audio& audio) { audio.play(steady()); },
                                                                     [&](Audio&) { voice.stop(); },
                                                                     [](Audio& audio) { audio.pause(Bus::music); }}) {
        Playtest play({}, {.init = [&](Context& ctx) { voice = ctx.audio().play(steady()); },
                           .draw = [&](Context& ctx, Renderer&) { call(ctx.audio()); }});
        EXPECT_THAT(error_of([&] { play.screenshot(); }), HasSubstr("was called in draw"));
        EXPECT_THAT(error_of([&] { play.context().audio().render(1); }), HasSubstr("--wav"));
    }
}

TEST(GameSound, IsHeardOnTheSideWhereItShowsInBothConventions) {
    const TempDir dir;
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        for (const bool has_scene : {false, true}) {
            Stage stage;
            stage.push<Scene>();
            Game plain;
            Playtest play({.y_axis = y_axis}, has_scene ? stage : plain, {"--frames", "3", "--wav", dir / "a.wav"});
            Camera2D& camera = has_scene ? stage.top().camera() : play.context().camera();
            camera.center_on({5000, -3000});
            camera.set_zoom(4);
            camera.set_rotation(2);
            play.context().audio().play(steady(), {.position = camera.screen_to_world({20, 90})});
            play.play_to_end();
            const Sound heard = Sound::load(dir / "a.wav");
            EXPECT_GT(heard.samples(0).back(), 0.65f);
            EXPECT_LT(heard.samples(1).back(), 0.2f);
        }
    }
}

TEST(GameSound, AssetsLoadOnceReloadAndAreCheckedByReplays) {
    const TempDir dir;
    dir.write("a.tune", "C4");
    steady().save(dir / "b.wav");
    const Config config{.files = open_folder(dir.path()), .hot_reload = true};
    const auto init = [](Context& ctx) {
        EXPECT_EQ(&ctx.assets().sound("a.tune"), &ctx.assets().preload_sound("a.tune").get());
        ctx.assets().music("b.wav");
    };
    {
        Playtest play(config, {.init = init}, {"--record", dir / "play"});
        Assets& assets = play.context().assets();
        dir.write("a.tune", "C4 - - - - - - -");
        steady(0.5f, 100).save(dir / "b.wav");
        EXPECT_TRUE(eventually([&] {
            return play.step(), assets.sound("a.tune").seconds() > 2 && assets.music("b.wav").frames() == 100;
        }));
        EXPECT_EQ(assets.music("a.tune").frames(), assets.sound("a.tune").frames());
    }
    dir.write("a.tune", "D4");
    steady(0.5f, 200).save(dir / "b.wav");
    const std::string warnings = errors_of([&] { Playtest(config, {.init = init}, {"--replay", dir / "play"}); });
    EXPECT_THAT(warnings, ::testing::AllOf(HasSubstr("a.tune"), HasSubstr("b.wav")));
}

TEST(GameSound, TheGamesSoundTheSameInEachRunAndInAReplay) {
    const TempDir dir;
    dir.write("walk", "1 down right\n20 press action\n300 quit");
    for (const auto& [name, script] : {std::pair{"rocks", source_dir() / "games/rocks/demo.script"},
                                       {"snake", source_dir() / "games/snake/demo.script"},
#ifndef PARLOR_NO_PHYSICS
                                       {"topple", source_dir() / "games/topple/demo.script"},
#endif
                                       {"example-walker", dir / "walk"}}) {
        run_command(
            {program(name), "--headless", "--script", script, "--record", dir / "play", "--wav", dir / "first.wav"});
        const Outcome again =
            run_command({program(name), "--headless", "--replay", dir / "play", "--wav", dir / "again.wav"});
        EXPECT_EQ(again.err, "");
        EXPECT_TRUE(content_of(dir / "first.wav") == content_of(dir / "again.wav")) << name;
        EXPECT_GT(rms_of(Sound::load(dir / "first.wav").samples()), 0.01) << name;
    }
    const Outcome report = run_command({program("parlor"), "inspect", dir / "first.wav"});
    for (const char* fact :
         {"\"kind\": \"sound\"", "\"format\": \"wav\"", "\"sample_rate\": 48000", "\"frames\": 240800"})
        EXPECT_THAT(report.out, HasSubstr(fact));
    dir.write("bad.tune", "C4 Q4");
    dir.write("empty.ogg", "");
    EXPECT_THAT(run_command({program("parlor"), "check", dir.path()}).err,
                ::testing::AllOf(HasSubstr("bad.tune:1: \"Q4\""), HasSubstr("empty.ogg: the file is empty")));
}

class Microphone : public ::testing::Test {
protected:
    Microphone() { audio.set_microphone(Sound(sine(440, 22050, 22050), 1, 22050)); }

    Audio audio;
};

TEST_F(Microphone, ABufferIsHandedOverOnceAndStopsAtItsCap) {
    Recording recording = audio.record();
    audio.render(0.5f);
    EXPECT_NEAR(recording.level(), 0.5f, 0.05f);
    const Sound take = recording.stop();
    audio.render(0.5f);
    EXPECT_TRUE(recording.stop().empty());
    recording = audio.record();
    for (int second = 0; second < 31; ++second) audio.render(1);
    EXPECT_FALSE(recording.is_recording());
    EXPECT_EQ(recording.stop().frames(), 30 * mix_rate);
    ASSERT_EQ(take.frames(), 24000);
    EXPECT_NEAR(partial_of(take.samples(), 440).level, 0.5, 0.001);
}

TEST_F(Microphone, AStreamIsLeftOpenAndAFileIsWhole) {
    const TempDir dir;
    std::ofstream stream(dir / "raw");
    stream << "mine";
    {
        const Recording raw = audio.record_to(stream);
        const Recording file = audio.record_to(dir / "take.wav");
        const Recording capped = audio.record_to(dir / "short.wav", {.max_seconds = 0.1f});
        audio.render(0.5f);
    }
    audio.render(0.5f);
    EXPECT_TRUE(stream << "mine" << std::flush);
    EXPECT_TRUE(content_of(dir / "raw") == "mine" + content_of(dir / "take.wav").substr(44) + "mine");
    EXPECT_NEAR(frequency_of(Sound::load(dir / "take.wav").samples()), 440, 0.1);
    EXPECT_EQ(Sound::load(dir / "take.wav").frames(), 24000);
    EXPECT_EQ(Sound::load(dir / "short.wav").frames(), 4800);

    EXPECT_THAT(error_of([&] { return audio.record_to(dir / "no/take.wav"); }), HasSubstr("cannot be written"));
    std::ofstream full("/dev/full");
    Recording doomed = audio.record_to(full);
    audio.render(0.1f);
    EXPECT_THAT(error_of([&] { doomed.stop(); }), HasSubstr("stream has failed"));
    EXPECT_TRUE(doomed.stop().empty());
}

TEST_F(Microphone, ANewFileIsWholeAfterEachTickAndAnOldOneUntilTheEnd) {
    const TempDir dir;
    const std::filesystem::path file = dir / "take.wav";
    Recording recording = audio.record_to(file);
    audio.render(0.5f);
    EXPECT_EQ(Sound::load(file).frames(), 24000);
    recording.stop();

    recording = audio.record_to(file);
    {
        const FullDisk full(1000);
        audio.render(0.1f);
    }
    EXPECT_THAT(error_of([&] { recording.stop(); }), HasSubstr("take.wav: cannot be written"));
    recording = audio.record_to(file);
    audio.render(0.25f);
    EXPECT_EQ(Sound::load(file).frames(), 24000);
    recording.stop();
    EXPECT_EQ(Sound::load(file).frames(), 12000);
}

TEST(Recordings, NeedAMicrophoneAndOutliveTheirGame) {
    Recording recording;
    {
        Playtest play({}, Callbacks{});
        EXPECT_THAT(error_of([&] { return play.context().audio().record(); }), HasSubstr("there is no microphone"));
        play.context().audio().set_microphone(Sound(sine(440, 100)));
        recording = play.context().audio().record();
        play.step(2);
    }
    EXPECT_EQ(recording.stop().frames(), 1600);
}

TEST(Recordings, AReplayLeavesTheirFileAlone) {
    const TempDir dir;
    Recording recording;
    const Callbacks game{.init = [&](Context& ctx) {
        ctx.audio().set_microphone(steady());
        recording = ctx.audio().record_to(dir / "take.wav");
    }};
    Playtest({}, game, {"--frames", "3", "--record", dir / "play"}).play_to_end();
    dir.write("take.wav", "a later take");
    Playtest({}, game, {"--replay", dir / "play"}).play_to_end();
    EXPECT_EQ(content_of(dir / "take.wav"), "a later take");
    EXPECT_FLOAT_EQ(recording.seconds(), 0.05f);
}

/// A window on SDL's dummy video driver, whose speakers and microphone are files.
class DiskDriver : public ::testing::Test {
protected:
    DiskDriver() {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", (dir / "speakers").c_str(), 1);
        setenv("SDL_DISKAUDIOFILEIN", (dir / "microphone").c_str(), 1);
    }
    ~DiskDriver() override { setenv("SDL_AUDIODRIVER", "dummy", 1); }

    /// The last fifth of a second on the left, once there is as much that is not silent.
    std::vector<float> heard_in(Engine& engine, const fs::path& file) {
        std::vector<float> left;
        eventually([&] {
            engine.step();
            const std::string bytes = fs::is_regular_file(file) ? content_of(file) : "";
            left.assign(9600, 0);
            const std::size_t frames = bytes.size() / 8;
            for (std::size_t n = 0; n < left.size() && frames > left.size(); ++n)
                std::memcpy(&left[n], &bytes[8 * (frames - left.size() + n)], 4);
            return std::ranges::count(left, 0.0f) < 500 && peak_of(Samples(left).first(100)) > 0.35f;
        });
        return left;
    }

    TempDir dir;
};

TEST_F(DiskDriver, PlaysStreamedMusicAndTakesUpADeviceThatComesOrComesBack) {
    write_sound(dir / "tone.flac", flac, sine(440, 22050, 22050), 22050);
    fs::create_symlink(dir / "missing/speakers", dir / "speakers");
    Engine engine({}, Callbacks{});
    const Voice music = engine.context().audio().play_music(Music::open(dir / "tone.flac"));
    const Voice effect = engine.context().audio().play(steady());
    for (int tick = 0; tick < 10; ++tick) engine.step();
    EXPECT_TRUE(!effect.is_playing() && music.is_playing());

    // A write to this fails, which is how SDL 2 learns that a device has been unplugged. SDL 3 does not report that
    // of the default device, since it moves to the next one by itself.
    fs::remove(dir / "speakers");
    const auto old_handler = signal(SIGPIPE, SIG_IGN);
    if (!runs_on_sdl3()) {
        ASSERT_EQ(mkfifo((dir / "speakers").c_str(), 0600), 0);
        const int plug = open((dir / "speakers").c_str(), O_RDONLY | O_NONBLOCK);
        char byte = 0;
        ASSERT_TRUE(eventually([&] { return engine.step(), read(plug, &byte, 1) == 1; }));
        fs::remove(dir / "speakers");
        close(plug);
    }

    const Partial tone = partial_of(heard_in(engine, dir / "speakers"), 440);
    EXPECT_NEAR(tone.level, 0.5 * std::sqrt(0.5), 0.005);
    EXPECT_LT(tone.rest_db, -60);
    engine.close();
    signal(SIGPIPE, old_handler);
}

TEST_F(DiskDriver, MuteOpensNoDevice) {
    Engine engine({.mute = true}, Callbacks{});
    engine.context().audio().play(steady());
    engine.step();
    EXPECT_FALSE(fs::exists(dir / "speakers"));
}

TEST_F(DiskDriver, CapturesAndAReplayHearsTheSameWithNoMicrophone) {
    struct Listener : Game {
        void init(Context& ctx) override {
            buffer = ctx.audio().record({.max_seconds = 0.25f, .in_replays = true});
            secret = ctx.audio().record_to(stream);
        }
        void update(Context& ctx) override {
            ctx.watch("level", buffer.level());
            loudest = std::max(loudest, secret.level());
            ctx.watch("seconds", secret.seconds());
        }
        std::ostringstream stream;
        Recording buffer;
        Recording secret;
        float loudest = 0;
    };
    Listener live;
    const Config config{.id = "listener", .mute = true};
    EXPECT_THAT(error_of([&] { Engine(config, live); }), HasSubstr("there is no microphone"));

    const std::string pcm = content_of(write_sound(dir / "a.wav", wav, sine(440, 48000), mix_rate)).substr(44);
    dir.write("microphone", pcm);
    const std::string play = dir / "play";
    const std::array<const char*, 3> words{"game", "--record", play.c_str()};
    Config recorded = config;
    recorded.args = {3, words.data()};
    Engine engine(recorded, live);
    ASSERT_TRUE(eventually([&] { return engine.step(), !live.buffer.is_recording(); }));
    engine.close();
    const Sound take = live.buffer.stop();
    ASSERT_EQ(take.frames(), 12000);
    EXPECT_LT(partial_of(take.samples(), 440).rest_db, -80);
    EXPECT_TRUE(live.stream.str().starts_with(pcm.substr(0, 2000)));

    Listener again;
    Playtest(config, again, {"--replay", play}).play_to_end();
    EXPECT_TRUE(std::ranges::equal(again.buffer.stop().samples(), take.samples()));
    EXPECT_TRUE(again.stream.str() == std::string(live.stream.str().size(), '\0')) << "no sound by default";
    EXPECT_NEAR(live.loudest, 0.5, 0.001);
    EXPECT_EQ(again.loudest, live.loudest);
}

TEST_F(DiskDriver, DroppedSamplesAreReported) {
    dir.write("microphone", "");
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    Engine engine({.mute = true}, Callbacks{});
    const Recording recording = engine.context().audio().record_to(dir / "take.wav");
    unsetenv("SDL_DISKAUDIODELAY");
    // With no delay it soon brings ten seconds' worth between two ticks.
    const std::string warnings = errors_of([&] {
        for (std::chrono::milliseconds pause{20}; recording.dropped() == 0 && pause.count() < 30000; pause *= 2) {
            std::this_thread::sleep_for(pause);
            engine.step();
        }
    });
    EXPECT_THAT(warnings, HasSubstr("dropped samples"));
}

}  // namespace
}  // namespace parlor::test
