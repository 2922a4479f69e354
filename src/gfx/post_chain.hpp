#pragma once

#include <vector>

#include "gfx/effect.hpp"
#include "parlor/gfx/color_matrix.hpp"
#include "parlor/gfx/post.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor::detail {

class Compositor;

/// Post-processing, as ordinary passes. So each back end does it with the code that it draws with, and they agree.
class PostChain {
public:
    explicit PostChain(Compositor& compositor) : compositor_(compositor) {}

    static bool is_idle(const PostSettings& post);
    /// Throws if a texture is dead or of the wrong shape.
    void check(const PostSettings& post) const;
    /// Returns the target that holds the result: `picture`, which it may draw over, or a scratch one of its size.
    /// A canvas pixel is `scale` of its pixels.
    RenderTarget apply(RenderTarget picture, const PostSettings& post, int scale);

private:
    RenderTarget other_than(const RenderTarget& picture);
    RenderTarget recolor(const RenderTarget& picture, const ColorMatrix& matrix);
    RenderTarget look_up(const RenderTarget& picture, LookUp::Kind kind, const Texture& texture);
    void copy_through(Renderer& r, const LookUp& look_up, const Texture& picture);
    void add_bloom(const RenderTarget& picture, const Bloom& bloom, int scale);
    /// Halves a picture `depth` times, and mixes the halves on the way back up. Returns the first half.
    RenderTarget blur(const RenderTarget& picture, int level, float depth);
    void add_vignette(const RenderTarget& picture, const Vignette& vignette);
    void add_scanlines(const RenderTarget& picture, const Scanlines& scanlines, int scale);

    struct Shade {
        Texture texture;
        float start;
    };

    Compositor& compositor_;
    std::vector<Shade> shades_;  ///< The vignettes that were used last, the latest at the end.
};

}  // namespace parlor::detail
