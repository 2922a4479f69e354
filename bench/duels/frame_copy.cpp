// The floor under every scene: an empty frame, beside a plain copy of as many pixels.
#include <cstring>
#include <memory>
#include <parlor/gfx.hpp>

#include "duel.hpp"
#include "scenes.hpp"

namespace bench {

using namespace parlor;

namespace {

Sides clearing_and_copying() {
    constexpr std::size_t pixels = std::size_t{frame_size.w} * frame_size.h;
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = 1});
    const auto frames = std::make_shared<std::vector<Color>>(2 * pixels, background);
    return {[gfx] {
                gfx->render(frame_size, background, [](Renderer&) {});
                return std::uint64_t{0};
            },
            [frames] {
                std::memcpy(frames->data() + pixels, frames->data(), pixels * sizeof(Color));
                return std::uint64_t{0};
            }};
}

}  // namespace

std::vector<Duel> frame_copy_duels() {
    return {{"empty", "a copy of the frame", Ratio::cost, 200, clearing_and_copying}};
}

}  // namespace bench
