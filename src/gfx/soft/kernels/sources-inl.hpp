// Sources of colour. `at(x, y)` gives the pixels from (x, y) rightward; lanes outside the command's box may hold
// anything.

struct ColorSource {
    Pixels color;

    HWY_INLINE Pixels at(std::ptrdiff_t /*x*/, std::ptrdiff_t /*y*/) const { return color; }
};

template <bool Mirrored>
struct BlitSource {
    const Pixel* texels;
    std::ptrdiff_t base;
    std::ptrdiff_t per_y;

    HWY_INLINE BlitSource(const DrawList& list, const Command& command) {
        const Surface& pixels = list.textures[command.paint_index]->pixels;
        texels = pixels.row(0);
        base = std::ptrdiff_t{command.offset.v} * pixels.stride() + command.offset.u - (Mirrored ? lanes - 1 : 0);
        per_y = (command.flips & Command::flip_y) != 0 ? -pixels.stride() : pixels.stride();
    }

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        if constexpr (Mirrored) return hn::Reverse(pixel_tag, hn::LoadU(pixel_tag, texels + (base + per_y * y - x)));
        return hn::LoadU(pixel_tag, texels + (base + per_y * y + x));
    }
};

/// The product of two sources.
template <typename Source, typename Shade>
struct ShadedSource {
    Source source;
    Shade shade;

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const { return multiply(source.at(x, y), shade.at(x, y)); }
};

/// Pixels whose channels have been widened to 16 bits.
struct WidePixels {
    Shorts red_blue;
    Shorts green_alpha;
};

HWY_INLINE WidePixels widen(Pixels pixels) { return {red_blue(pixels), green_alpha(pixels)}; }

/// Blends colours that are wide already.
template <typename Blender>
HWY_INLINE Pixels blend_wide(const WidePixels& source, Pixels beneath, Blender blend) {
    const Pixels joined = join(source.red_blue, source.green_alpha);
    return blend(joined, beneath);
}

using FactorTag = hn::Repartition<std::int16_t, PixelTag>;
/// Fractions of 32768.
using Factors = hn::Vec<FactorTag>;

HWY_INLINE Shorts scaled(Shorts channels, Factors by) {
    return hn::BitCast(ShortTag<Pixels>(), hn::MulFixedPoint15(hn::BitCast(FactorTag(), channels), by));
}

/// Multiplies pixels by one colour, in a third of the steps that `multiply` takes.
class Tint {
public:
    HWY_INLINE explicit Tint(Pixel tint) : red_blue_(factors(tint)), green_alpha_(factors(tint >> 8)) {}

    HWY_INLINE Pixels operator()(const WidePixels& colors) const {
        return join(scaled(colors.red_blue, red_blue_), scaled(colors.green_alpha, green_alpha_));
    }

private:
    /// For the first and third bytes of `channels`.
    static HWY_INLINE Factors factors(Pixel channels) {
        const Pixel pair = tint_factors[channels & 255] | Pixel{tint_factors[channels >> 16 & 255]} << 16;
        return hn::BitCast(FactorTag(), hn::Set(pixel_tag, pair));
    }

    Factors red_blue_;
    Factors green_alpha_;
};

/// The product of a source and one colour.
template <typename Source>
class TintedSource {
public:
    HWY_INLINE TintedSource(const Source& source, Pixel tint) : source_(source), tint_(tint) {}

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const { return tint_(widen(source_.at(x, y))); }

private:
    Source source_;
    Tint tint_;
};

class PlaneLanes {
public:
    HWY_INLINE explicit PlaneLanes(const Plane& plane)
        : steps_(hn::Mul(hn::Iota(pixel_tag, 0), hn::Set(pixel_tag, plane.per_x))), plane_(plane) {}

    HWY_INLINE Ints at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        const auto first = static_cast<Pixel>(plane_.at(static_cast<int>(x), static_cast<int>(y)));
        return hn::BitCast(int_tag, hn::Add(hn::Set(pixel_tag, first), steps_));
    }

private:
    Pixels steps_;
    Plane plane_;
};

HWY_INLINE Ints clamp_from_zero(Ints value, Ints highest) {
    return hn::Min(hn::Max(value, hn::Zero(int_tag)), highest);
}

class GradientSource {
public:
    HWY_INLINE explicit GradientSource(const Shading& shading)
        : red_(shading.channels[0]),
          green_(shading.channels[1]),
          blue_(shading.channels[2]),
          alpha_(shading.channels[3]) {}

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        const Pixels low = hn::Or(channel(red_, x, y), hn::ShiftLeft<8>(channel(green_, x, y)));
        return hn::Or3(low, hn::ShiftLeft<16>(channel(blue_, x, y)), hn::ShiftLeft<24>(channel(alpha_, x, y)));
    }

private:
    static HWY_INLINE Pixels channel(const PlaneLanes& plane, std::ptrdiff_t x, std::ptrdiff_t y) {
        const Ints value = hn::ShiftRight<Shading::color_fraction_bits>(plane.at(x, y));
        return hn::BitCast(pixel_tag, clamp_from_zero(value, hn::Set(int_tag, 255)));
    }

    PlaneLanes red_;
    PlaneLanes green_;
    PlaneLanes blue_;
    PlaneLanes alpha_;
};

/// The low byte of each number, in the form that `mix` takes.
HWY_INLINE Shorts share_in(Ints numbers) {
    const Ints low = hn::And(numbers, hn::Set(int_tag, 255));
    return hn::BitCast(ShortTag<Pixels>(), hn::Or(low, hn::ShiftLeft<16>(low)));
}

/// `share` 256ths of the way.
HWY_INLINE Shorts mix(Shorts from, Shorts to, Shorts share) {
    const ShortTag<Pixels> tag;
    const Shorts sum = hn::Add(hn::Mul(from, hn::Sub(hn::Set(tag, 256), share)), hn::Mul(to, share));
    return hn::ShiftRight<8>(hn::Add(sum, hn::Set(tag, 128)));
}

HWY_INLINE Pixels mix(Pixels from, Pixels to, Shorts share) {
    return join(mix(red_blue(from), red_blue(to), share), mix(green_alpha(from), green_alpha(to), share));
}

/// Calls `use` with the source of a blit.
template <typename Use>
HWY_INLINE void with_blit_source(const DrawList& list, const Command& command, const Use& use) {
    const bool mirrored = (command.flips & Command::flip_x) != 0;
    if (command.color == white_pixel) {
        return mirrored ? use(BlitSource<true>(list, command)) : use(BlitSource<false>(list, command));
    }
    if (mirrored) return use(TintedSource(BlitSource<true>(list, command), command.color));
    return use(TintedSource(BlitSource<false>(list, command), command.color));
}
