// Arithmetic on vectors of pixels, and the blends. Each gives what reference.cpp does, to the byte.
// Like the other -inl files, this is part of kernels.cpp, and is compiled once for each kind of processor.

using PixelTag = hn::CappedTag<Pixel, max_lanes>;
using Pixels = hn::Vec<PixelTag>;
using IntTag = hn::RebindToSigned<PixelTag>;
using Ints = hn::Vec<IntTag>;
using FloatTag = hn::RebindToFloat<PixelTag>;
using Floats = hn::Vec<FloatTag>;

constexpr PixelTag pixel_tag;
constexpr IntTag int_tag;
constexpr FloatTag float_tag;
constexpr int lanes = hn::MaxLanes(pixel_tag);

template <typename V>
using ByteTag = hn::Repartition<std::uint8_t, hn::DFromV<V>>;
template <typename V>
using ShortTag = hn::Repartition<std::uint16_t, hn::DFromV<V>>;
using Shorts = hn::Vec<ShortTag<Pixels>>;

template <typename V>
HWY_INLINE auto bytes(V pixels) {
    return hn::BitCast(ByteTag<V>(), pixels);
}

// Products need 16 bits, so they are made in two halves: red with blue, and green with alpha.

template <typename V>
HWY_INLINE auto red_blue(V pixels) {
    return hn::And(hn::BitCast(ShortTag<V>(), pixels), hn::Set(ShortTag<V>(), 0xff));
}

template <typename V>
HWY_INLINE auto green_alpha(V pixels) {
    return hn::ShiftRight<8>(hn::BitCast(ShortTag<V>(), pixels));
}

template <typename Halves>
HWY_INLINE auto join(Halves low, Halves high) {
    return hn::BitCast(hn::Repartition<Pixel, hn::DFromV<Halves>>(), hn::Or(low, hn::ShiftLeft<8>(high)));
}

/// a * b / 255, rounded to nearest.
template <typename Halves>
HWY_INLINE Halves product(Halves a, Halves b) {
    const hn::DFromV<Halves> tag;
    return hn::MulHigh(hn::Add(hn::Mul(a, b), hn::Set(tag, 128)), hn::Set(tag, 257));
}

template <typename V>
HWY_INLINE V multiply(V a, V b) {
    return join(product(red_blue(a), red_blue(b)), product(green_alpha(a), green_alpha(b)));
}

template <typename V>
HWY_INLINE V add(V a, V b) {
    return hn::BitCast(hn::DFromV<V>(), hn::SaturatedAdd(bytes(a), bytes(b)));
}

/// 255 less each pixel's alpha, in both of its 16-bit halves.
template <typename V>
HWY_INLINE auto clearness(V pixels) {
    constexpr std::uint8_t zeroed = 0x80;
    alignas(16) static constexpr std::uint8_t alphas[16] = {3,  zeroed, 3,  zeroed, 7,  zeroed, 7,  zeroed,
                                                            11, zeroed, 11, zeroed, 15, zeroed, 15, zeroed};
    const auto picked = hn::TableLookupBytesOr0(bytes(hn::Not(pixels)), hn::LoadDup128(ByteTag<V>(), alphas));
    return hn::BitCast(ShortTag<V>(), picked);
}

/// What shows of `beneath` through `source`.
template <typename V>
HWY_INLINE V seen_through(V source, V beneath) {
    const auto clear = clearness(source);
    return join(product(red_blue(beneath), clear), product(green_alpha(beneath), clear));
}

/// `source` as it looks on white paper.
template <typename V>
HWY_INLINE V over_white(V source) {
    return add(source, join(clearness(source), clearness(source)));
}

struct CopyBlend {
    template <typename V>
    HWY_INLINE V operator()(V source, V /*beneath*/) const {
        return source;
    }
};

/// Alpha blending for pixels that are either opaque or transparent.
struct CutoutBlend {
    template <typename V>
    HWY_INLINE V operator()(V source, V beneath) const {
        const hn::RebindToSigned<hn::DFromV<V>> tag;
        const auto sign = hn::BitCast(tag, source);
#if HWY_TARGET == HWY_SSSE3
        // Highway 1.0.3 gets IfNegativeThenElse wrong here.
        const auto chosen = hn::IfThenElse(hn::Lt(sign, hn::Zero(tag)), sign, hn::BitCast(tag, beneath));
#else
        const auto chosen = hn::IfNegativeThenElse(sign, sign, hn::BitCast(tag, beneath));
#endif
        return hn::BitCast(hn::DFromV<V>(), chosen);
    }
};

struct AlphaBlend {
    template <typename V>
    HWY_INLINE V operator()(V source, V beneath) const {
        return add(source, seen_through(source, beneath));
    }
};

struct AddBlend {
    template <typename V>
    HWY_INLINE V operator()(V source, V beneath) const {
        return add(source, beneath);
    }
};

/// The remaining modes share their loops, which keeps the code small; the branch always goes the same way.
struct OtherBlend {
    Blend mode;

    template <typename V>
    HWY_INLINE V operator()(V source, V beneath) const {
        const hn::DFromV<V> tag;
        if (mode == Blend::multiply) return multiply(beneath, over_white(source));
        if (mode == Blend::screen) return add(source, multiply(beneath, hn::Not(source)));
        if (mode == Blend::lighten) return hn::BitCast(tag, hn::Max(bytes(source), bytes(beneath)));
        if (mode == Blend::darken) return hn::BitCast(tag, hn::Min(bytes(over_white(source)), bytes(beneath)));
        return seen_through(source, beneath);
    }
};

/// Calls `use` with the cheapest blend that does `mode` for colours of the given opacity.
template <typename Use>
HWY_INLINE void with_blend(Blend mode, Opacity opacity, const Use& use) {
    if (mode == Blend::alpha && opacity == Opacity::binary) return use(CutoutBlend{});
    if (mode == Blend::alpha && opacity == Opacity::translucent) return use(AlphaBlend{});
    if (mode == Blend::alpha || mode == Blend::replace) return use(CopyBlend{});
    if (mode == Blend::add) return use(AddBlend{});
    return use(OtherBlend{mode});
}

/// Whether storing some lanes costs no more than storing all, so that a cutout need not read what is beneath.
constexpr bool has_masked_stores = HWY_TARGET == HWY_AVX3_DL;

HWY_INLINE hn::Mask<PixelTag> solid_lanes(Pixels pixels) {
    return hn::RebindMask(pixel_tag, hn::Lt(hn::BitCast(int_tag, pixels), hn::Zero(int_tag)));
}

/// Blends a vector into `to`, which held `beneath`.
template <typename Blender>
HWY_INLINE void put(Pixels colors, Pixels beneath, Pixel* to, Blender blend) {
    if constexpr (has_masked_stores && std::is_same_v<Blender, CutoutBlend>) {
        hn::BlendedStore(colors, solid_lanes(colors), pixel_tag, to);
    } else {
        hn::StoreU(blend(colors, beneath), pixel_tag, to);
    }
}

/// The same for some lanes. The others may be written back as they were.
template <typename Blender>
HWY_INLINE void put_lanes(Pixels colors, hn::Mask<PixelTag> chosen, Pixel* to, Blender blend) {
    const Pixels beneath = hn::LoadU(pixel_tag, to);
    if constexpr (has_masked_stores && std::is_same_v<Blender, CutoutBlend>) {
        hn::BlendedStore(colors, hn::And(chosen, solid_lanes(colors)), pixel_tag, to);
    } else if constexpr (has_masked_stores) {
        hn::BlendedStore(blend(colors, beneath), chosen, pixel_tag, to);
    } else {
        hn::StoreU(hn::IfThenElse(chosen, blend(colors, beneath), beneath), pixel_tag, to);
    }
}
