#include "scenes/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "scenes/contender.hpp"

namespace bench {

using namespace parlor;

namespace {

/// A turn cycles through the frames until it has lasted this long.
constexpr double shortest_turn_ms = 25;

struct Entry {
    std::string name;
    std::unique_ptr<Contender> contender;
    double (*clock)();
    double allowed_error;
    Timing& timing;
    std::vector<double> turns{};
};

void compare_pictures(const Scene& scene, std::span<Entry> entries, const std::filesystem::path& folder) {
    for (int frame = 0; frame < frames_per_scene; ++frame) {
        for (Entry& entry : entries) entry.contender->draw(frame);
        const Image expected = entries.front().contender->picture();
        for (Entry& entry : entries) {
            entry.timing.mean_error =
                std::max(entry.timing.mean_error, mean_error(entry.contender->picture(), expected));
        }
    }
    for (const Entry& entry : entries) {
        if (!folder.empty()) entry.contender->picture().save(folder / fmt::format("{}-{}.png", scene.name, entry.name));
        if (entry.timing.mean_error > entry.allowed_error) {
            throw Error(fmt::format("{}: the picture of {} is {:.3f} levels from Parlor's, but {} are allowed",
                                    scene.name, entry.name, entry.timing.mean_error, entry.allowed_error));
        }
    }
}

/// Milliseconds a frame.
double time_turn(const Entry& entry) {
    entry.contender->draw(frames_per_scene - 1);
    const double start = entry.clock();
    for (int frames = frames_per_scene;; frames += frames_per_scene) {
        for (int frame = 0; frame < frames_per_scene; ++frame) entry.contender->draw(frame);
        const double elapsed = entry.clock() - start;
        if (elapsed >= shortest_turn_ms) return elapsed / frames;
    }
}

}  // namespace

double mean_error(const Image& a, const Image& b) {
    std::int64_t sum = 0;
    const Color* other = b.pixels().data();
    for (const Color p : a.pixels()) {
        const Color q = *other++;
        sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
    }
    return static_cast<double>(sum) / static_cast<double>(3 * a.pixels().size());
}

Result measure(const Scene& scene, const MeasureOptions& options) {
    // Cutouts and sparks must match exactly. pixman's 16.16 steps pick another texel now and then; SDL rounds its
    // products down, and puts a turned picture's corners on whole pixels.
    const bool is_tinted = scene.kind == Kind::tinted;
    const bool is_turned = scene.kind == Kind::turned;
    const double pixman_error = is_tinted || is_turned ? 0.05 : 0;
    const double sdl_error = is_turned ? 8 : (is_tinted ? 3 : 0);

    Graphics one_thread({.threads = 1});
    Graphics two_threads({.threads = 2});
    Result result{scene.name, scene.targets};
    const Scene unflipped = with_flipped_copies(scene);
    std::array entries{Entry{"parlor-1", make_parlor(scene, one_thread), cpu_ms, 0, result.one_thread},
                       Entry{"sdl", make_sdl(unflipped), cpu_ms, sdl_error, result.sdl},
                       Entry{"parlor-2", make_parlor(scene, two_threads), wall_ms, 0, result.two_threads},
                       Entry{"pixman", make_pixman(unflipped), cpu_ms, pixman_error, result.pixman}};
    compare_pictures(scene, entries, options.pictures);
    for (int round = 0; round < options.rounds; ++round) {
        for (Entry& entry : entries) entry.turns.push_back(time_turn(entry));
    }
    for (Entry& entry : entries) entry.timing.set_from(entry.turns);
    return result;
}

}  // namespace bench
