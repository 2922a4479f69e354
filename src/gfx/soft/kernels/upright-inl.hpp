// Pictures that are scaled but not rotated. A vector's texels then lie side by side in one row, so they are loaded
// together and shuffled into place, which is several times as fast as fetching each.

/// Whether a command's picture is upright, fills its box, and is shrunk sideways to no less than a half.
HWY_INLINE bool is_upright(const DrawList& list, const Command& command) {
    if (command.shape != Shape::box || command.paint != Paint::texture) return false;
    const Shading& shading = list.shadings[command.paint_index];
    const std::int64_t step = std::abs(std::int64_t{static_cast<std::int32_t>(shading.u.per_x)});
    return shading.wrap == Wrap::clamp && shading.u.per_y == 0 && shading.v.per_x == 0 &&
           step <= std::int64_t{2} << shading.uv_fraction_bits;
}

/// The colours of such a picture within one band, times its tint.
template <Filter Filtering>
class UprightSource {
public:
    HWY_INLINE UprightSource(const Band& band, const Command& command)
        : shading_(band.list.shadings[command.paint_index]), grid_(band.list, shading_), tint_(command.color), box_(command.box) {
        const int last_v = grid_.last_coordinate(grid_.size.h);
        for (int y = std::max<int>(box_.top, band.top); y < std::min<int>(box_.bottom, band.bottom); ++y) {
            const int v = std::clamp(shading_.v.at(0, y), 0, last_v);
            texel_rows_[y - band.top] = v >> grid_.fraction_bits;
            if constexpr (Filtering == Filter::linear)
                weights_[y - band.top] = (v >> (grid_.fraction_bits - Shading::weight_bits) & 255) * 0x800080u;
        }
    }

    /// Gives `take` the number and the colours of each of some of the box's rows, in the strip that starts at `x`.
    /// If it `SkipsClear`, it may leave out rows that are transparent.
    template <bool SkipsClear = false, typename Take>
    HWY_INLINE void each_row(int x, int /*top*/, RowBits rows, const Take& take) const {
        const int last_u = grid_.last_coordinate(grid_.size.w);
        const auto column_at = [&](int at) {
            return std::clamp(shading_.u.at(std::clamp<int>(at, box_.left, box_.right - 1), 0), 0, last_u) >> grid_.fraction_bits;
        };
        const auto [first, last] = std::minmax({column_at(x), column_at(x + lanes - 1)});
        const Ints u = clamp_from_zero(grid_.u.at(x, 0), hn::Set(int_tag, last_u));
        const Ints offsets = hn::Sub(grid_.whole_part(u), hn::Set(int_tag, first));
        const auto picks = hn::IndicesFromVec(pixel_tag, hn::And(offsets, hn::Set(int_tag, lanes - 1)));
        const auto is_beyond = hn::RebindMask(pixel_tag, hn::Gt(offsets, hn::Set(int_tag, lanes - 1)));
        const bool needs_two = last - first >= lanes;
        const Pixel* const corner = grid_.texels + first;
        const std::ptrdiff_t stride = grid_.stride;
        const auto fetch = [&](int row, int right) HWY_ATTR {
            const Pixel* const texels = corner + row * stride + right;
            __builtin_prefetch(texels + 4 * max_lanes);
            const Pixels near = hn::TableLookupLanes(hn::LoadU(pixel_tag, texels), picks);
            if (!needs_two) return near;
            return hn::IfThenElse(is_beyond, hn::TableLookupLanes(hn::LoadU(pixel_tag, texels + lanes), picks), near);
        };
        if constexpr (Filtering == Filter::linear) {
            const Factors across = grid_.weight(u);
            mix_rows<SkipsClear>(rows, [&](int row) HWY_ATTR { return lerp(widen(fetch(row, 0)), widen(fetch(row, 1)), across); }, take);
        } else {
            repeat_rows(rows, [&](int row) HWY_ATTR { return fetch(row, 0); }, take);
        }
    }

private:
    template <typename Fetch, typename Take>
    HWY_INLINE void repeat_rows(RowBits rows, const Fetch& fetch, const Take& take) const {
        const Tint tint = tint_;
        int held = -1;
        Pixels colors = hn::Zero(pixel_tag);
        for (; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            if (texel_rows_[row] != held) colors = tint(widen(fetch(held = texel_rows_[row])));
            take(row, colors);
        }
    }

    /// A row of texels that has been mixed across often serves several rows of the strip.
    template <bool SkipsClear, typename Fetch, typename Take>
    HWY_INLINE void mix_rows(RowBits rows, const Fetch& fetch, const Take& take) const {
        const Tint tint = tint_;
        int held = -2;
        bool is_clear = false;
        WidePixels upper = widen(hn::Zero(pixel_tag));
        WidePixels lower = upper;
        for (; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            if (texel_rows_[row] != held) {
                upper = texel_rows_[row] == held + 1 ? lower : fetch(texel_rows_[row]);
                held = texel_rows_[row];
                lower = fetch(held + 1);
                const Shorts any = hn::Or(hn::Or3(upper.red_blue, upper.green_alpha, lower.red_blue), lower.green_alpha);
                is_clear = SkipsClear && hn::AllTrue(pixel_tag, hn::Eq(hn::BitCast(pixel_tag, any), hn::Zero(pixel_tag)));
            }
            if (!is_clear) take(row, tint(lerp(upper, lower, hn::BitCast(FactorTag(), hn::Set(pixel_tag, weights_[row])))));
        }
    }

    const Shading& shading_;
    TexelGrid grid_;
    Tint tint_;
    Box box_;
    std::array<int, band_rows> texel_rows_;
    std::array<std::uint32_t, band_rows> weights_;
};

/// Calls `use` with the source of a command that `is_upright`.
template <typename Use>
HWY_INLINE void with_upright_source(const Band& band, const Command& command, const Use& use) {
    if (has_linear_source(band.list, command)) return use(UprightSource<Filter::linear>(band, command));
    use(UprightSource<Filter::nearest>(band, command));
}

/// Paints some rows of a command that `is_upright`, in strips one vector wide.
template <typename Blender>
HWY_NOINLINE void paint_upright(const Band& band, const Command& command, RowBits rows, Blender blend) {
    // A transparent colour changes nothing, unless it is copied.
    constexpr bool skips_clear = !std::is_same_v<Blender, CopyBlend>;
    const std::ptrdiff_t stride = band.target.stride();
    const Box box = command.box;
    with_upright_source(band, command, [&](const auto& source) HWY_ATTR {
        for (int x = box.left; x < box.right; x += lanes) {
            const auto chosen = hn::FirstN(pixel_tag, box.right - x);
            Pixel* const corner = band.target.row(band.top) + x;
            source.template each_row<skips_clear>(x, band.top, rows, [&](int row, Pixels colors) HWY_ATTR {
                Pixel* const pixels = corner + row * stride;
                __builtin_prefetch(pixels + 2 * max_lanes, 1);
                put_lanes(colors, chosen, pixels, blend);
            });
        }
    });
}
