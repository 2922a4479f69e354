#include "parlor/ui/background.hpp"

#include <array>
#include <cmath>

#include "core/fail.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/gfx/renderer.hpp"
#include "ui/look/nine_patch_sprite.hpp"

namespace parlor {

using detail::NinePatchSprite;

namespace {

/// The places along one side at which a picture is cut, in the picture and in the area that it covers.
class Cuts {
public:
    struct Cut {
        int source = 0;
        float target = 0;
    };

    Cuts(const std::vector<NinePatch::Run>& runs, int source_length, float length, float scale) {
        int stretching = 0;
        for (const NinePatch::Run& run : runs) stretching += run.end - run.begin;
        const auto fixed = static_cast<float>(source_length - stretching);
        const float spare = std::max(length - fixed * scale, 0.0f);
        const float fixed_scale = fixed * scale > length ? length / fixed : scale;

        int stretched = 0;
        const auto add = [&](int source) {
            // Whole pixels, so that the fixed parts between runs stay crisp.
            const float share = spare * static_cast<float>(stretched) / static_cast<float>(stretching);
            const float given = stretched == stretching ? spare : std::floor(share / scale) * scale;
            cuts_[count_++] = {source, static_cast<float>(source - stretched) * fixed_scale + given};
        };
        add(0);
        for (const NinePatch::Run& run : runs) {
            add(run.begin);
            stretched += run.end - run.begin;
            add(run.end);
        }
        add(source_length);
    }

    int pieces() const { return count_ - 1; }
    Cut operator[](int index) const { return cuts_[index]; }

private:
    std::array<Cut, 2 * NinePatch::max_runs + 2> cuts_;
    int count_ = 0;
};

void check_runs(const std::vector<NinePatch::Run>& runs, int length, std::string_view field) {
    int reached = 0;
    bool is_good = !runs.empty() && runs.size() <= NinePatch::max_runs;
    for (const NinePatch::Run& run : runs) {
        is_good = is_good && run.begin >= reached && run.end > run.begin && run.end <= length;
        reached = run.end;
    }
    if (!is_good)
        fail("NinePatch::{} must hold 1 to {} runs, in order, between 0 and {}", field, NinePatch::max_runs, length);
}

}  // namespace

NinePatchSprite NinePatchSprite::of(const Texture& texture, const NinePatch& patch) {
    check_runs(patch.stretch_x, texture.width(), "stretch_x");
    check_runs(patch.stretch_y, texture.height(), "stretch_y");
    return {texture, patch.stretch_x, patch.stretch_y, patch.padding};
}

Background NinePatchSprite::background(detail::SharedData<NinePatchSprite> picture) {
    Background result(Color::transparent);
    result.picture_ = std::move(picture);
    return result;
}

Background::Background(Color flat) : Background(PanelOptions{.fill = flat, .border_width = 0}) {}
Background::Background(const PanelOptions& bordered) : flat_(bordered), is_set_(true) {}

Background::Background(const Sprite& picture)
    : picture_(detail::share<NinePatchSprite>(NinePatchSprite::whole(picture))), is_set_(true) {
    if (picture.source.empty()) fail("a Background cannot be made from an empty picture");
}

Background::Background(const Sprite& picture, Insets corners) : is_set_(true) {
    const auto middle = [&](float before, float after, int length) {
        if (!(before >= 0 && after >= 0 && std::ceil(before) + std::ceil(after) < static_cast<float>(length))) {
            fail("insets of {}, {}, {} and {} leave nothing of a {}x{} picture to stretch, or are negative",
                 corners.left, corners.top, corners.right, corners.bottom, picture.width(), picture.height());
        }
        return NinePatch::Run{static_cast<int>(before), length - static_cast<int>(after)};
    };
    picture_ = detail::share<NinePatchSprite>(NinePatchSprite{picture,
                                                              {middle(corners.left, corners.right, picture.width())},
                                                              {middle(corners.top, corners.bottom, picture.height())},
                                                              corners});
}

Background::Background(Graphics& gfx, const NinePatch& patch, const TextureOptions& options)
    : picture_(detail::share<NinePatchSprite>(NinePatchSprite::of(gfx.texture(patch.image, options), patch))),
      is_set_(true) {}

Background Background::scaled(float factor) const {
    Background result = *this;
    result.scale_ *= factor;
    if (!(result.scale_ > 0 && std::isfinite(result.scale_))) fail("a Background cannot be scaled by {}", factor);
    return result;
}

Background Background::tinted(Color tint) const {
    Background result = *this;
    result.tint_ = tint_ * tint;
    return result;
}

Insets Background::padding() const {
    if (!picture_ || !picture_->padding.is_set) return {};
    const Insets& pixels = picture_->padding;
    return {pixels.left * scale_, pixels.top * scale_, pixels.right * scale_, pixels.bottom * scale_};
}

void Background::draw(Renderer& renderer, Rect area) const {
    if (!is_set_ || area.empty()) return;
    if (!picture_)
        return renderer.panel(area,
                              {flat_.fill * tint_, flat_.border * tint_, flat_.border_width, flat_.corner_radius});

    const Sprite& sprite = picture_->sprite;
    const Cuts xs(picture_->stretch_x, sprite.width(), area.w, scale_);
    const Cuts ys(picture_->stretch_y, sprite.height(), area.h, scale_);
    const bool is_y_up = renderer.y_axis() == YAxis::up;
    // On a grid that floats hold exactly, neighbours share their edge. It misses the pixels' centres, where corners and
    // stretched pieces would round different ways.
    const auto exact = [](float edge) { return (std::round(edge * 256) + 0.5f) / 256; };
    renderer.with_hard_edges([&] {
        for (int row = 0; row < ys.pieces(); ++row) {
            const float low = exact(area.y + (is_y_up ? area.h - ys[row + 1].target : ys[row].target));
            const float high = exact(area.y + (is_y_up ? area.h - ys[row].target : ys[row + 1].target));
            for (int column = 0; column < xs.pieces(); ++column) {
                const float left = exact(area.x + xs[column].target);
                const float right = exact(area.x + xs[column + 1].target);
                const Recti source{sprite.source.x + xs[column].source, sprite.source.y + ys[row].source,
                                   xs[column + 1].source - xs[column].source, ys[row + 1].source - ys[row].source};
                if (source.empty()) continue;
                renderer.draw_stretched({sprite.texture, source}, {left, low, right - left, high - low},
                                        {.tint = tint_});
            }
        }
    });
}

}  // namespace parlor
