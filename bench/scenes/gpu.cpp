#include "scenes/gpu.hpp"

#include <fmt/format.h>

#include <array>
#include <parlor/gfx.hpp>
#include <parlor/platform.hpp>

#include "scenes/contender.hpp"

namespace bench {

using namespace parlor;

namespace {

struct GpuEntry {
    std::string name;
    Contender& contender;
    GpuResult::Side& side;
    std::vector<double> frames{};
    std::vector<double> submits{};
};

void take_turn(GpuEntry& entry) {
    entry.contender.draw(frames_per_scene - 1);
    entry.contender.finish();
    double submitting = 0;
    const double start = wall_ms();
    for (int frame = 0; frame < frames_per_scene; ++frame) {
        const double before = thread_cpu_ms();
        entry.contender.draw(frame);
        submitting += thread_cpu_ms() - before;
        entry.contender.finish();
    }
    entry.frames.push_back((wall_ms() - start) / frames_per_scene);
    entry.submits.push_back(submitting / frames_per_scene);
}

}  // namespace

GpuResult measure_gpu(const Scene& scene, const MeasureOptions& options) {
    Graphics software;
    // First, since it starts SDL on the offscreen driver.
    Graphics gpu({.gpu = open_gpu()});
    const std::unique_ptr<Contender> reference = make_parlor(scene, software);
    const std::unique_ptr<Contender> ours = make_parlor(scene, gpu);
    const std::unique_ptr<Contender> theirs = make_sdl_gl(scene);

    GpuResult result{scene.name, std::string(gpu.driver())};
    std::array entries{GpuEntry{"gpu", *ours, result.parlor}, GpuEntry{"sdl-gl", *theirs, result.sdl}};
    // Drivers round blends in their own ways, and take the other texel now and then.
    const double allowed_error = scene.kind == Kind::tinted || scene.kind == Kind::turned ? 0.5 : 0;
    reference->draw(0);
    for (const GpuEntry& entry : entries) {
        entry.contender.draw(0);
        const Image picture = entry.contender.picture();
        if (!options.pictures.empty())
            picture.save(options.pictures / fmt::format("{}-{}.png", scene.name, entry.name));
        entry.side.frame.mean_error = mean_error(picture, reference->picture());
        if (entry.side.frame.mean_error > allowed_error) {
            throw Error(fmt::format("{}: the picture of {} is {:.3f} levels from software's, but {} are allowed",
                                    scene.name, entry.name, entry.side.frame.mean_error, allowed_error));
        }
    }
    result.draw_calls = gpu.draw_calls();

    for (int round = 0; round < options.rounds; ++round) {
        for (GpuEntry& entry : entries) take_turn(entry);
    }
    for (const GpuEntry& entry : entries) {
        entry.side.frame.set_from(entry.frames);
        entry.side.submit.set_from(entry.submits);
    }
    return result;
}

}  // namespace bench
