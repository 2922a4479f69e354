// Whole programs by the wall clock: a game's start, replays, the `parlor` command, and web builds in a browser.
#include <fstream>
#include <memory>

#include "features/made_assets.hpp"
#include "partner.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

using Words = std::vector<std::string>;

std::string built(const std::string& program) { return PROGRAMS_FOLDER "/" + program; }

Job running(const Words& words) {
    const std::string report = scratch_path("memory.txt");
    Words timed{"time", "--format=%M", "--output=" + report};
    timed.insert(timed.end(), words.begin(), words.end());
    run_program(timed);
    double kilobytes = 0;
    std::ifstream(report) >> kilobytes;
    return {[words] { run_program(words); }, kilobytes * 1024};
}

Feature program(const std::string& name, const std::string& unit, int small, int large,
                const std::function<Words(int)>& ours, const std::string& baseline,
                const std::function<Words(int)>& theirs, Target target = floor_only) {
    return {name,
            unit,
            small,
            large,
            [=](int size) { return running(ours(size)); },
            baseline,
            [=](int size) { return running(theirs(size)); },
            target,
            Growth::linear,
            wall_ms};
}

/// A folder with a picture, and so many maps of so many rows.
std::filesystem::path map_folder(int maps, int rows) {
    std::filesystem::path folder = scratch_path(fmt::format("maps-{}-{}", maps, rows));
    if (!create_directory(folder)) return folder;
    Image::generate(made::art_side, made::art_side, [](int x, int y) {
        return Color::hsv(white_noise(x / 16, y / 16), 0.5f,
                          0.5f + static_cast<float>(coordinate_hash(x / 2, y / 2) % 4) / 8);
    }).save(folder / "art.png");
    for (int i = 0; i < maps; ++i) std::ofstream(folder / fmt::format("{}.tmx", i)) << made::tmx(rows);
    return folder;
}

Words monkey_in_lantern(int ticks) {
    return {built("lantern"), "--headless", "--monkey", "--frames", std::to_string(ticks)};
}
std::string replay_file(int ticks) { return scratch_path(fmt::format("{}.replay", ticks)); }

Words recording(int ticks) {
    Words words = monkey_in_lantern(ticks);
    words.insert(words.end(), {"--record", replay_file(ticks)});
    return words;
}

std::string recorded(int ticks) {
    run_program(recording(ticks));
    return replay_file(ticks);
}

/// The flags that play so many ticks, and draw each.
Words drawing_flags(int frames, const std::string& hashes) {
    return {"--headless", "--monkey", "--threads", "1", "--frames", std::to_string(frames), "--hashes", hashes};
}

/// Each run loads the page afresh, and plays it to its end.
Feature in_a_browser(const std::filesystem::path& web_builds, const std::string& name, const std::string& game,
                     int large) {
    const auto with_flags = [](Words words, const Words& flags) {
        words.insert(words.end(), flags.begin(), flags.end());
        return words;
    };
    const auto ours = [=](int frames) {
        const std::string script = PROJECT_FOLDER "/bench/web.js";
        const auto browser = std::make_shared<Partner>(
            with_flags({"node", script, web_builds / game, "--backend", "software"}, drawing_flags(frames, "hashes")));
        browser->take_turn();
        return Job{[browser] { browser->take_turn(); }, 0};
    };
    const auto native = [=](int frames) {
        return running(with_flags({built(game)}, drawing_flags(frames, "/dev/null")));
    };
    return {"web-" + name, "frames", 1, large, ours, "the native build", native, floor_only, Growth::linear, wall_ms};
}

}  // namespace

Features program_features(const std::filesystem::path& web_builds) {
    const std::string parlor = built("parlor");
    const std::string picture = scratch_path("out.png");
    const std::string pack = scratch_path("out.zip");
    const auto nothing = [](int) { return Words{"true"}; };
    Features all{
        program(
            "start-hello", "ticks", 1, 60,
            [](int ticks) { return Words{built("example-hello"), "--headless", "--frames", std::to_string(ticks)}; },
            "starting true", nothing),
        program("start-lantern", "ticks", 1, 60, monkey_in_lantern, "starting true", nothing),
        program("replay-recorded", "ticks", 60, 1000, recording, "no recording", monkey_in_lantern, within(1.2)),
        program(
            "replay-played", "ticks", 60, 1000,
            [](int ticks) { return Words{built("lantern"), "--headless", "--replay", recorded(ticks)}; },
            "the play itself", monkey_in_lantern, within(1.2)),
        program(
            "parlor-render", "rows of 100", 2, 40,
            [=](int rows) { return Words{parlor, "render", map_folder(1, rows) / "0.tmx", "-o", picture}; },
            "tmxrasterizer",
            [=](int rows) {
                return Words{"env",           "QT_QPA_PLATFORM=offscreen",   "QT_LOGGING_RULES=*=false",
                             "tmxrasterizer", map_folder(1, rows) / "0.tmx", picture};
            },
            as_fast(2)),
        program(
            "parlor-inspect", "rows of 100", 2, 500,
            [=](int rows) { return Words{parlor, "inspect", map_folder(1, rows) / "0.tmx"}; }, "starting true",
            nothing),
        program(
            "parlor-check", "maps", 1, 20, [=](int maps) { return Words{parlor, "check", map_folder(maps, 50)}; },
            "starting true", nothing),
        program(
            "parlor-pack", "maps", 1, 20,
            [=](int maps) { return Words{parlor, "pack", map_folder(maps, 50), "-o", pack}; }, "zip",
            [=](int maps) { return Words{"zip", "-qr", "-", map_folder(maps, 50)}; }, within(1.2)),
    };
    if (!web_builds.empty()) {
        all.push_back(in_a_browser(web_builds, "lantern", "lantern", 120));
        all.push_back(in_a_browser(web_builds, "horde", "example-horde", 10));
    }
    return all;
}

}  // namespace bench
