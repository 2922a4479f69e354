#pragma once

#include <cstdint>
#include <memory>
#include <parlor/gfx/graphics.hpp>
#include <vector>

#include "scenes/scenes.hpp"

namespace bench {

/// A renderer, set up for one scene.
class Contender {
public:
    virtual ~Contender() = default;

    /// Clears the picture, and draws one of the scene's frames. Only a GPU may still be at work on return.
    virtual void draw(int frame) = 0;
    virtual void finish() {}
    virtual parlor::Image picture() const = 0;
};

/// One that draws into plain memory, as 0xAARRGGBB: the format that both peers are fastest with.
class Peer : public Contender {
public:
    parlor::Image picture() const final {
        parlor::Image image(frame_size.w, frame_size.h);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            const auto channel = [&](int shift) { return static_cast<std::uint8_t>(pixels[i] >> shift); };
            image.pixels()[i] = {channel(16), channel(8), channel(0)};
        }
        return image;
    }

protected:
    static constexpr int pitch = frame_size.w * 4;

    static std::uint32_t argb(parlor::Color c) { return std::uint32_t{c.a} << 24 | c.r << 16 | c.g << 8 | c.b; }

    std::vector<std::uint32_t> pixels = std::vector<std::uint32_t>(std::size_t{frame_size.w} * frame_size.h);
};

// The scene must outlive each of these. Only Parlor's follows flips.
std::unique_ptr<Contender> make_parlor(const Scene& scene, parlor::Graphics& gfx);
std::unique_ptr<Contender> make_sdl(const Scene& scene);
/// For a scene that `is_regular`. SDL's video must be running.
std::unique_ptr<Contender> make_sdl_gl(const Scene& scene);
std::unique_ptr<Contender> make_pixman(const Scene& scene);

}  // namespace bench
