// Work that touches each pixel once, beside a plain copy of as many pixels.
#include <memory>
#include <parlor/gfx.hpp>
#include <parlor/image.hpp>

#include "duel.hpp"
#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

Work unchecked(const Job& job) {
    return [job] { return job.run(), 0; };
}

Sides clearing_and_copying() {
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = 1});
    return {[gfx] { return gfx->render(hd, backdrop_color, [](Renderer&) {}), 0; }, unchecked(copying_frame(hd))};
}

Duel texture_update(const std::string& name, Size size) {
    const auto set_up = [size] { return Sides{unchecked(updating_texture(size)), unchecked(copying_frame(size))}; };
    return {name, "a copy of the pixels", within(4), 10, set_up};
}

}  // namespace

std::vector<Duel> frame_copy_duels() {
    return {{"empty", "a copy of the frame", within(1), 200, clearing_and_copying},
            texture_update("update-1080", {1920, 1080}),
            texture_update("update-4k", {3840, 2160})};
}

}  // namespace bench
