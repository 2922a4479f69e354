// The steps of an effect, each over a row of pixels.

/// Replaces each vector of a row with `change(vector, its offset)`.
template <typename Change>
HWY_INLINE void change_row(std::span<Pixel> row, const Change& change) {
    Pixel* const pixels = row.data();
    const std::ptrdiff_t size = std::ssize(row);
    for (std::ptrdiff_t x = 0; x < size; x += lanes) {
        const Pixels before = hn::LoadU(pixel_tag, pixels + x);
        Pixels after = change(before, x);
        if (size - x < lanes) after = hn::IfThenElse(hn::FirstN(pixel_tag, size - x), after, before);
        hn::StoreU(after, pixel_tag, pixels + x);
    }
}

HWY_INLINE Ints each(int value) { return hn::Set(int_tag, value); }

/// Pixels, with a vector for each channel.
struct Planar {
    Ints red;
    Ints green;
    Ints blue;
    Ints alpha;

    static HWY_INLINE Planar of(Pixels pixels) {
        const auto low_byte = [](Pixels word) HWY_ATTR { return hn::And(hn::BitCast(int_tag, word), each(255)); };
        return {low_byte(pixels), low_byte(hn::ShiftRight<8>(pixels)), low_byte(hn::ShiftRight<16>(pixels)),
                hn::BitCast(int_tag, hn::ShiftRight<24>(pixels))};
    }

    HWY_INLINE Pixels packed() const {
        const Ints low = hn::Or(red, hn::ShiftLeft<8>(green));
        return hn::BitCast(pixel_tag, hn::Or3(low, hn::ShiftLeft<16>(blue), hn::ShiftLeft<24>(alpha)));
    }
};

/// Each pixel's alpha, in all four of its channels.
HWY_INLINE Pixels alphas(Pixels pixels) { return hn::Not(join(clearness(pixels), clearness(pixels))); }

/// Unless it `MixesChannels`, each of red, green and blue has no weight in the other two.
template <bool MixesChannels>
HWY_INLINE void recolor_row_by(std::span<Pixel> row, const Recoloring& recoloring) {
    const auto rows = recoloring.rows;
    change_row(row, [&](Pixels pixels, std::ptrdiff_t /*x*/) HWY_ATTR {
        const Planar in = Planar::of(pixels);
        const Ints levels[] = {in.red, in.green, in.blue};
        const auto channel = [&](std::size_t own) HWY_ATTR {
            Ints sum = hn::Add(hn::Mul(in.alpha, each(rows[own][3])), each(1 << (Recoloring::fraction_bits - 1)));
            for (std::size_t other = 0; other < 3; ++other) {
                if (MixesChannels || other == own) sum = hn::Add(sum, hn::Mul(levels[other], each(rows[own][other])));
            }
            return clamp_from_zero(hn::ShiftRight<Recoloring::fraction_bits>(sum), in.alpha);
        };
        return Planar{channel(0), channel(1), channel(2), in.alpha}.packed();
    });
}

void recolor_row(std::span<Pixel> row, const Recoloring& recoloring) {
    const auto& [red, green, blue] = recoloring.rows;
    const bool mixes_channels = (red[1] | red[2] | green[0] | green[2] | blue[0] | blue[1]) != 0;
    mixes_channels ? recolor_row_by<true>(row, recoloring) : recolor_row_by<false>(row, recoloring);
}

HWY_INLINE Planar unpremultiplied(Pixels pixels) {
    const Planar in = Planar::of(pixels);
    if (hn::AllTrue(int_tag, hn::Eq(in.alpha, each(255)))) return in;
    // Division is correctly rounded everywhere, and these numbers are too small for that to cross a whole one.
    const auto divisor = hn::ConvertTo(float_tag, hn::Max(in.alpha, each(1)));
    const auto divide = [&](Ints channel) HWY_ATTR {
        const Ints scaled = hn::Add(hn::Mul(channel, each(255)), hn::ShiftRight<1>(in.alpha));
        return hn::Min(hn::ConvertTo(int_tag, hn::Div(hn::ConvertTo(float_tag, scaled), divisor)), each(255));
    };
    return {divide(in.red), divide(in.green), divide(in.blue), in.alpha};
}

HWY_INLINE Pixels from_table(const Planar& color, const LookUp& look_up, const Surface& texels) {
    struct Axis {
        Ints low;
        Ints high;
        Shorts share;
    };
    const int side = look_up.size.h;
    const auto axis = [&](Ints level, int step) HWY_ATTR {
        const Ints at = hn::ShiftRight<8>(hn::Add(hn::Mul(level, each(look_up.cells_per_level())), each(128)));
        const Ints cell = hn::ShiftRight<8>(at);
        return Axis{hn::Mul(cell, each(step)), hn::Mul(hn::Min(hn::Add(cell, each(1)), each(side - 1)), each(step)),
                    share_in(at)};
    };
    const Axis red = axis(color.red, 1);
    const Axis green = axis(color.green, texels.stride());
    const Axis blue = axis(color.blue, side);
    const auto line = [&](Ints start) HWY_ATTR {
        return mix(hn::GatherIndex(pixel_tag, texels.row(0), hn::Add(start, red.low)),
                   hn::GatherIndex(pixel_tag, texels.row(0), hn::Add(start, red.high)), red.share);
    };
    const auto square = [&](Ints start) HWY_ATTR {
        return mix(line(hn::Add(start, green.low)), line(hn::Add(start, green.high)), green.share);
    };
    return mix(square(blue.low), square(blue.high), blue.share);
}

HWY_INLINE Pixels from_palette(const Planar& color, const LookUp& look_up, const Surface& texels) {
    Ints nearest = hn::BitCast(int_tag, color.packed());
    Ints least = each(std::numeric_limits<int>::max());
    for (int y = 0; y < look_up.size.h; ++y) {
        for (const Pixel entry : std::span(texels.row(y), look_up.size.w)) {
            if (entry >> 24 == 0) continue;
            const auto gap = [&](Ints channel, int shift) HWY_ATTR {
                const Ints difference = hn::Sub(channel, each(static_cast<int>(entry >> shift & 0xff)));
                return hn::Mul(difference, difference);
            };
            const Ints distance = hn::Add(hn::Add(gap(color.red, 0), gap(color.green, 8)), gap(color.blue, 16));
            nearest = hn::IfThenElse(hn::Lt(distance, least), each(static_cast<int>(entry)), nearest);
            least = hn::Min(distance, least);
        }
    }
    return hn::BitCast(pixel_tag, nearest);
}

void look_up_row(std::span<Pixel> row, const LookUp& look_up, const Surface& texels) {
    change_row(row, [&](Pixels pixels, std::ptrdiff_t /*x*/) HWY_ATTR {
        if (look_up.kind == LookUp::Kind::light) {
            const Planar in = Planar::of(pixels);
            return Planar{in.red, in.green, in.blue, hn::Max(hn::Max(in.red, in.green), in.blue)}.packed();
        }
        const Planar color = unpremultiplied(pixels);
        const Pixels found = look_up.kind == LookUp::Kind::table ? from_table(color, look_up, texels)
                                                                 : from_palette(color, look_up, texels);
        return multiply(hn::Or(found, hn::Set(pixel_tag, alpha_bits)), alphas(pixels));
    });
}

class RuleBlend {
public:
    explicit RuleBlend(const CustomBlend& rules)
        : rules_(rules), has_one_rule_(std::memcmp(&rules.color, &rules.alpha, sizeof(BlendRule)) == 0) {}

    HWY_INLINE Pixels operator()(Pixels source, Pixels beneath) const {
        const Pixels color = apply(rules_.color, source, beneath);
        if (has_one_rule_) return color;
        const Pixels alpha = hn::Set(pixel_tag, alpha_bits);
        return hn::Or(hn::AndNot(alpha, color), hn::And(alpha, apply(rules_.alpha, source, beneath)));
    }

private:
    static HWY_INLINE Pixels times(Pixels value, BlendFactor factor, Pixels source, Pixels beneath) {
        using enum BlendFactor;
        if (factor == zero) return hn::Zero(pixel_tag);
        if (factor == one) return value;
        // The rest come in fours: a colour, its complement, an alpha and its complement.
        const int kind = static_cast<int>(factor) - static_cast<int>(source_color);
        Pixels weight = factor >= destination_color ? beneath : source;
        if ((kind & 2) != 0) weight = alphas(weight);
        return multiply(value, (kind & 1) != 0 ? hn::Not(weight) : weight);
    }

    static HWY_INLINE Pixels apply(BlendRule rule, Pixels source, Pixels beneath) {
        using enum BlendEquation;
        if (rule.equation == smaller) return hn::BitCast(pixel_tag, hn::Min(bytes(source), bytes(beneath)));
        if (rule.equation == larger) return hn::BitCast(pixel_tag, hn::Max(bytes(source), bytes(beneath)));
        const auto drawn = bytes(times(source, rule.source, source, beneath));
        const auto kept = bytes(times(beneath, rule.destination, source, beneath));
        if (rule.equation == subtract) return hn::BitCast(pixel_tag, hn::SaturatedSub(drawn, kept));
        if (rule.equation == reverse_subtract) return hn::BitCast(pixel_tag, hn::SaturatedSub(kept, drawn));
        return hn::BitCast(pixel_tag, hn::SaturatedAdd(drawn, kept));
    }

    CustomBlend rules_;
    bool has_one_rule_;
};

template <typename Blender>
HWY_INLINE void blend_row_by(std::span<Pixel> row, const Pixel* source, const Pixel* coverage, const Blender& blend) {
    change_row(row, [&](Pixels beneath, std::ptrdiff_t x) HWY_ATTR {
        const Pixels drawn = hn::LoadU(pixel_tag, source + x);
        const Pixels shown = coverage != nullptr ? hn::LoadU(pixel_tag, coverage + x) : hn::Set(pixel_tag, white_pixel);
        const Pixels blended = blend(coverage != nullptr ? multiply(drawn, shown) : drawn, beneath);
        return hn::IfThenElse(hn::Eq(shown, hn::Zero(pixel_tag)), beneath, blended);
    });
}

void blend_row(std::span<Pixel> row, const Pixel* source, const Pixel* coverage, Blend mode) {
    with_blend(mode, Opacity::translucent, [&](auto blend) HWY_ATTR { blend_row_by(row, source, coverage, blend); });
}

void blend_row_custom(std::span<Pixel> row, const Pixel* source, const Pixel* coverage, const CustomBlend& blend) {
    blend_row_by(row, source, coverage, RuleBlend(blend));
}
