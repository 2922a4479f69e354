#include "art.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

constexpr int turntable_frames = 48;
constexpr Vec2 toward_sun{-0.6f, -0.8f};

const AsciiPalette inks{{'w', snow},  {'s', steel}, {'c', cyan}, {'m', mint}, {'g', gold},
                        {'f', flame}, {'r', rose},  {'p', plum}, {'k', night}};

/// A square picture; `painter` gets each pixel's offset from the middle.
Image paint_around_center(int radius, const std::function<Color(Vec2 offset, Vec2i pixel)>& painter) {
    return Image::generate(2 * radius + 1, 2 * radius + 1,
                           [&](int x, int y) { return painter(Vec2i{x - radius, y - radius}, {x, y}); });
}

/// Points right at an angle of 0.
Image paint_ship(float angle) {
    const auto hull = [&](Vec2 offset, Vec2i) {
        const Vec2 p = offset.rotated(-angle);
        const float across = math::abs(p.y);
        const bool is_body = across < (7.2f - p.x) * 0.42f && p.x > -2.6f - across * 0.6f;
        if (!is_body) return Color::transparent;
        if (distance({p.x * 0.7f, p.y}, {0.7f, 0}) < 1.35f) return cyan;
        if (across > 2.9f) return rose;
        const Vec2 outward = Vec2{0, p.y}.rotated(angle);
        return dot(outward, toward_sun) > -0.7f ? snow : steel;
    };
    return paint_around_center(7, hull).outlined(night);
}

/// The height of a rock's surface, for a point of the unit disc: a lumpy dome with craters. Negative outside it.
float rock_height(Vec2 p, std::uint32_t seed) {
    const Vec2 rim = p.normalized() * 1.5f;
    const float edge = 0.8f + 0.32f * value_noise(rim.x + 9, rim.y + 9, seed);
    if (p.length() > edge) return -1;
    float height = math::sqrt(std::max(edge * edge - p.length_squared(), 0.0f)) * 0.8f + 0.2f;
    height += 0.16f * value_noise(p.x * 3 + 9, p.y * 3 + 9, seed);
    Random random(seed);
    for (int i = 0; i < 4; ++i) {
        const Vec2 crater = Vec2::from_angle(static_cast<float>(i) * 1.9f) * random.between(0.2f, 0.65f);
        const float radius = random.between(0.2f, 0.36f);
        height -= 0.5f * radius * math::smoothstep(1.6f * (1 - distance(p, crater) / radius));
    }
    return height;
}

Image paint_rock(float radius, std::uint32_t seed, float angle) {
    const auto height_at = [&](Vec2 offset) { return rock_height(offset.rotated(-angle) / radius, seed); };
    const auto surface = [&](Vec2 offset, Vec2i pixel) {
        const float here = height_at(offset);
        if (here < 0) return Color::transparent;
        const float slope = (here - std::max(height_at(offset + toward_sun * 0.5f), 0.0f)) * radius * 2;
        const float light = 0.46f + 0.5f * slope / (1 + math::abs(slope) * 0.7f);
        // Flat bands, with only a little dither where they meet.
        const float level = math::round(light * 4 + (bayer(pixel.x, pixel.y) - 0.5f) * 0.4f);
        return dither(pixel.x, pixel.y, level / 4, {shade, slate, stone, sand, bone});
    };
    return paint_around_center(math::round_to_int(radius * 1.12f), surface).outlined(night);
}

void add_turntable(AtlasBuilder& builder, const std::string& name, const std::function<Image(float angle)>& paint) {
    std::vector<Image> frames(turntable_frames);
    for (int i = 0; i < turntable_frames; ++i) frames[i] = paint(math::tau * static_cast<float>(i) / turntable_frames);
    const Vec2 middle = frames[0].size().center();
    builder.add_frames(name, std::move(frames), middle);
}

void add_centered(AtlasBuilder& builder, const std::string& name, const Image& image) {
    builder.add(name, image, image.size().center());
}

Image paint_saucer(int frame) {
    Image saucer = Image::from_ascii(R"(
        .....mmmmm.....
        ....mwwmmmm....
        ....mwmmmmm....
        ..wwwwwwwssss..
        wwsssssssssssss
        ppppppppppppppp
        ..sssssssssss..
        .....rrrrr.....
    )",
                                     inks);
    for (int x = frame; x < saucer.width(); x += 3) saucer.set(x, 5, gold);
    return saucer.outlined(night);
}

Image paint_icon(Power power) {
    const std::array symbols{
        Image::from_ascii({"w.w.w", "w.w.w", ".www.", "..w..", "..w.."}, inks),
        Image::from_ascii({"..w..", ".w.w.", "w.w.w", ".w.w.", "w...w"}, inks),
        Image::from_ascii({"wwwww", "wwwww", "wwwww", ".www.", "..w.."}, inks),
    };
    Image icon(11, 11);
    icon.fill_circle({5, 5}, 5, night);
    icon.stroke_circle({5, 5}, 5, style_of(power).color);
    icon.draw(symbols[static_cast<std::size_t>(power)], {3, 3});
    return icon;
}

Image paint_logo() {
    Image logo = Image::from_ascii(R"(
        wwwwww....wwwww....wwwwww..www..www...wwwwww
        wwwwwww..wwwwwww..wwwwwww..www.wwww..wwwwwww
        www.www..www.www..www......wwwwwww...www....
        www.www..www.www..www......wwwwww....wwwwww.
        wwwwww...www.www..www......wwwwww.....wwwwww
        wwwwwww..www.www..www......wwwwwww.......www
        www.www..wwwwwww..wwwwwww..www.wwww..wwwwwww
        www.www...wwwww....wwwwww..www..www..wwwwww.
    )",
                                   inks)
                     .scale2x()
                     .scale2x()
                     .padded(4);
    const Image mask = logo;
    logo.map([&](int x, int y, Color color) {
        if (color.a == 0) return color;
        if (mask.get(x, y - 1).a == 0) return snow;
        const float depth = static_cast<float>(y - 4) / 30;
        return dither(x, y, depth, {bone, gold, gold, flame, flame, rose});
    });
    Image raised(logo.width(), logo.height());
    for (int depth = 3; depth > 0; --depth) raised.draw(logo.silhouette(plum), {0, depth});
    raised.draw(logo);
    return raised.outlined(night, Neighbors::eight);
}

Image paint_glow() {
    return paint_around_center(Art::glow_radius, [](Vec2 offset, Vec2i) {
        const float nearness = std::max(1 - offset.length() / Art::glow_radius, 0.0f);
        return Color::white.faded(nearness * nearness);
    });
}

std::string rock_name(std::size_t kind, int shape) {
    return "rock" + std::to_string(kind) + "-" + std::to_string(shape) + "-";
}

}  // namespace

const Sprite& Turntable::at(float angle) const {
    const float turns = math::wrap(angle / math::tau, 0, 1);
    return frames[math::round_to_int(turns * static_cast<float>(frames.size())) % frames.size()];
}

const PowerStyle& style_of(Power power) {
    static constexpr std::array styles{PowerStyle{"SPREAD", gold}, PowerStyle{"RAPID", mint},
                                       PowerStyle{"SHIELD", cyan}};
    return styles[static_cast<std::size_t>(power)];
}

Art Art::make(Graphics& gfx) {
    AtlasBuilder builder;
    add_centered(builder, "logo", paint_logo());
    add_centered(builder, "glow", paint_glow());
    add_centered(builder, "life",
                 Image::from_ascii({"..w..", "..w..", ".wcs.", ".wws.", "rwwsr", "r...r"}, inks).outlined(night));
    for (int frame = 0; frame < 3; ++frame)
        add_centered(builder, "saucer" + std::to_string(frame), paint_saucer(frame));
    for (const Power power : all_powers) add_centered(builder, style_of(power).name, paint_icon(power));
    add_turntable(builder, "ship", paint_ship);
    for (std::size_t kind = 0; kind < rock_kinds.size(); ++kind) {
        for (int shape = 0; shape < rock_shapes; ++shape) {
            const std::uint32_t seed = coordinate_hash(static_cast<int>(kind), shape);
            add_turntable(builder, rock_name(kind, shape),
                          [&](float angle) { return paint_rock(rock_kinds[kind].radius, seed, angle); });
        }
    }

    const Atlas atlas = gfx.atlas(builder);
    Art art;
    art.backdrop = gfx.texture(paint_backdrop());
    art.logo = atlas.sprite("logo");
    art.glow = atlas.sprite("glow");
    art.life = atlas.sprite("life");
    art.ship = {atlas.frames("ship")};
    art.saucer = AnimationClip(atlas.frames("saucer"), {.fps = 9});
    for (const Power power : all_powers)
        art.icons[static_cast<std::size_t>(power)] = atlas.sprite(style_of(power).name);
    for (std::size_t kind = 0; kind < rock_kinds.size(); ++kind) {
        for (int shape = 0; shape < rock_shapes; ++shape)
            art.rocks[kind][shape] = {atlas.frames(rock_name(kind, shape))};
    }
    return art;
}

}  // namespace rocks
