// Post-processing by the SIMD kernels, beside the plain reference rasteriser.
#include <memory>
#include <parlor/gfx.hpp>

#include "duel.hpp"
#include "scenes/scenes.hpp"

namespace bench {

using namespace parlor;

namespace {

Work post_processing(const PostSettings& post, Simd simd) {
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = 1, .simd = simd});
    gfx->set_post(post);
    return [gfx] {
        gfx->render(frame_size, background,
                    [](Renderer& r) { r.fill_circle(frame_size.center(), 200, {255, 160, 40}); });
        const Frame frame = gfx->frame();
        std::uint64_t sum = 0;
        for (int y = 0; y < frame.size.h; ++y) sum = sum * 31 + frame.pixels[y * frame.stride + frame.size.w / 2];
        return sum;
    };
}

Duel post_duel(const std::string& name, const PostSettings& post) {
    return {name, "--simd scalar", as_fast(0), 2,
            [=] { return Sides{post_processing(post, Simd::best), post_processing(post, Simd::scalar)}; }};
}

}  // namespace

std::vector<Duel> post_duels() {
    return {post_duel("post-grade", {.exposure = 1.1f, .saturation = 0.8f, .vignette = {0.5f}, .scanlines = {0.2f}}),
            post_duel("post-bloom", {.bloom = {.intensity = 1, .radius = 32}})};
}

}  // namespace bench
