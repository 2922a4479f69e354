#pragma once

#include "gfx/recording/recorder.hpp"

namespace parlor::detail {

/// Makes a command a blit, whose top-left corner, after any flips, is at (x, y).
[[gnu::always_inline]] inline void make_blit(Command& command, std::uint32_t texture, const Recti& source, int x, int y,
                                             bool flip_x, bool flip_y) {
    command.paint = Paint::blit;
    command.paint_index = texture;
    command.flips = (flip_x ? Command::flip_x : 0) | (flip_y ? Command::flip_y : 0);
    // Flips cannot be foreseen, so they are sums and not branches.
    const auto offset = [](int start, int length, int at, bool flips) {
        return static_cast<std::int16_t>(start - at + (-static_cast<int>(flips) & (length - 1 + 2 * at)));
    };
    command.offset = {offset(source.x, source.w, x, flip_x), offset(source.y, source.h, y, flip_y)};
}

/// Records many sprites at whole positions of the current space, as tiles and glyphs are, in integers alone. It gives
/// the commands that `Renderer::draw` would. The recorder's state must not change while it lives.
class BlitBatch {
public:
    explicit BlitBatch(const Renderer& r) : recorder_(Recorder::of(r)), clip_(recorder_.state.clip) {
        const DrawState& state = recorder_.state;
        const Point origin = state.to_target.origin;
        // Adding a whole number to such an origin rounds nothing.
        constexpr double finest = 1 << 24;
        is_usable_ = state.is_unscaled && state.shader == no_entry && in_range(origin) &&
                     (origin * finest).rounded() == origin * finest;
        if (!is_usable_) return;
        origin_ = {round_half_up(origin.x), round_half_up(origin.y)};
        downward_ = state.y_axis == YAxis::down ? 1 : -1;
    }

    /// If this is false, the caller must draw in the ordinary way.
    bool is_usable() const { return is_usable_; }

    /// Checks a sprite, and returns its texture's place for `add`. That holds until any texture changes.
    std::uint32_t use(const Sprite& sprite) const {
        return recorder_.has_used(sprite) ? recorder_.place_of(sprite) : recorder_.use(sprite);
    }

    /// `corner` is the top-left one, and is within 2^30 of (0, 0).
    [[gnu::always_inline]] void add(std::uint32_t texture, const Recti& source, Vec2i corner, Pixel tint,
                                    bool flip_x = false, bool flip_y = false) const {
        const Vec2i at = on_target(corner);
        if (const Box box = box_at(at, source.size()); !box.empty() && !recorder_.is_invisible(tint))
            make_blit(recorder_.add(box, tint), texture, source, at.x, at.y, flip_x, flip_y);
    }

    /// Gives the pixels that `add` does for a sprite that is all white.
    void fill(Vec2i corner, Size size, Pixel color) const {
        if (const Box box = box_at(on_target(corner), size); !box.empty() && !recorder_.is_invisible(color))
            recorder_.add(box, color);
    }

private:
    Vec2i on_target(Vec2i corner) const { return {origin_.x + corner.x, origin_.y + corner.y * downward_}; }
    Box box_at(Vec2i at, Size size) const { return clip_.narrowed(at.x, at.y, at.x + size.w, at.y + size.h); }

    Recorder& recorder_;
    Box clip_;
    bool is_usable_ = false;
    Vec2i origin_;
    int downward_ = 1;
};

}  // namespace parlor::detail
