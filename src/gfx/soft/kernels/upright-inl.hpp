// Pictures that are scaled but not rotated. A vector's texels then lie side by side in one row, so they are loaded
// together and shuffled into place, which is several times as fast as fetching each.

/// Whether a command's picture is upright, fills its box, and is shrunk to no less than a half.
HWY_INLINE bool is_upright(const DrawList& list, const Command& command) {
    if (command.shape != Shape::box || command.paint != Paint::texture) return false;
    const Shading& shading = list.shadings[command.paint_index];
    const auto is_gentle = [&](std::uint32_t step) {
        return std::abs(std::int64_t{static_cast<std::int32_t>(step)}) <= std::int64_t{2} << shading.uv_fraction_bits;
    };
    // The rows of texels must lie in order, so the coordinate must not wrap round inside the box.
    const std::int64_t last_v = shading.v.at(0, command.box.top) +
                                std::int64_t{static_cast<std::int32_t>(shading.v.per_y)} * (command.box.height() - 1);
    return std::in_range<std::int32_t>(last_v) && shading.wrap == Wrap::clamp && shading.u.per_y == 0 &&
           shading.v.per_x == 0 && is_gentle(shading.u.per_x) && is_gentle(shading.v.per_y);
}

/// Returns how many pixels ahead of a strip its rows are fetched. A narrow picture would never get there.
HWY_INLINE std::ptrdiff_t prefetch_lead(Box box) { return box.width() > 8 * max_lanes ? 2 * max_lanes : 0; }

/// Shuffles into place some of the texels that start a row, which lie within so many vectors.
template <int Vectors>
class TexelPicker {
public:
    HWY_INLINE explicit TexelPicker(Ints offsets) : offsets_(offsets) {}

    HWY_INLINE Pixels from(const Pixel* texels) const {
        const Pixels low = hn::LoadU(pixel_tag, texels);
        const auto picks = hn::IndicesFromVec(pixel_tag, hn::And(offsets_, hn::Set(int_tag, lanes - 1)));
        if constexpr (Vectors == 1) return hn::TableLookupLanes(low, picks);
        const Pixels high = hn::LoadU(pixel_tag, texels + lanes);
#if HWY_TARGET == HWY_AVX3_DL
        // Highway 1.0.3 has no look-up in two tables.
        return Pixels{_mm512_permutex2var_epi32(low.raw, offsets_.raw, high.raw)};
#else
        const auto is_high = hn::RebindMask(pixel_tag, hn::Gt(offsets_, hn::Set(int_tag, lanes - 1)));
        return hn::IfThenElse(is_high, hn::TableLookupLanes(high, picks), hn::TableLookupLanes(low, picks));
#endif
    }

private:
    Ints offsets_;
};

/// The colours of such a picture within one band, times its tint.
template <Filter Filtering>
class UprightSource {
public:
    HWY_INLINE UprightSource(const Band& band, const Command& command)
        : shading_(band.list.shadings[command.paint_index]),
          grid_(band.list, shading_),
          tint_(command.color),
          box_(command.box) {
        const PlaneLanes down({shading_.v.base, shading_.v.per_y});
        for (int row = 0; row < band_rows; row += lanes) {
            const Ints v =
                clamp_from_zero(down.at(band.top + row, 0), hn::Set(int_tag, grid_.last_coordinate(grid_.size.h)));
            hn::StoreU(grid_.whole_part(v), int_tag, &texel_rows_[row]);
            hn::StoreU(hn::BitCast(pixel_tag, grid_.weight(v)), pixel_tag, &weights_[row]);
        }
    }

    /// Gives `take` the number and the colours of each of some of the box's rows, in the strip that starts at `x`.
    /// There must be at least one. If it `SkipsClear`, it may leave out a strip that is transparent.
    template <bool SkipsClear = false, typename Take>
    HWY_INLINE void each_row(int x, int /*top*/, RowBits rows, const Take& take) const {
        const int last_u = grid_.last_coordinate(grid_.size.w);
        const auto column_at = [&](int at) {
            return std::clamp(shading_.u.at(std::clamp<int>(at, box_.left, box_.right - 1), 0), 0, last_u) >>
                   grid_.fraction_bits;
        };
        const auto [first, last] = std::minmax({column_at(x), column_at(x + lanes - 1)});
        const Ints u = clamp_from_zero(grid_.u.at(x, 0), hn::Set(int_tag, last_u));
        const Ints offsets = hn::Sub(grid_.whole_part(u), hn::Set(int_tag, first));
        const Pixel* const corner = grid_.texels + first;
        const std::ptrdiff_t stride = grid_.stride;
        const auto visit_rows = [&](auto span) HWY_ATTR {
            const TexelPicker<span> left(offsets);
            if constexpr (Filtering == Filter::linear) {
                const TexelPicker<span> right(hn::Add(offsets, hn::Set(int_tag, 1)));
                const Factors across = grid_.weight(u);
                const auto fetch = [&, lead = 2 * prefetch_lead(box_)](int row) HWY_ATTR {
                    __builtin_prefetch(corner + row * stride + lead);
                    return lerp(widen(left.from(corner + row * stride)), widen(right.from(corner + row * stride)),
                                across);
                };
                mix_rows<SkipsClear>(rows, fetch, take);
            } else {
                repeat_rows(rows, [&](int row) HWY_ATTR { return left.from(corner + row * stride); }, take);
            }
        };
        const int reach = last - first + (Filtering == Filter::linear ? 1 : 0);
        reach < lanes ? visit_rows(std::integral_constant<int, 1>()) : visit_rows(std::integral_constant<int, 2>());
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

    /// Each row of texels is first mixed across, once, and the strip's rows are then mixed from those.
    template <bool SkipsClear, typename Fetch, typename Take>
    HWY_INLINE void mix_rows(RowBits rows, const Fetch& fetch, const Take& take) const {
        const auto [first, last] =
            std::minmax({texel_rows_[std::countr_zero(rows)], texel_rows_[std::bit_width(rows) - 1]});
        std::array<WidePixels, 2 * band_rows + 1> mixed;
        Shorts any = hn::Zero(ShortTag<Pixels>());
        for (int row = first; row <= last + 1; ++row) {
            const WidePixels colors = mixed[row - first] = fetch(row);
            any = hn::Or3(any, colors.red_blue, colors.green_alpha);
        }
        if (SkipsClear && hn::AllTrue(pixel_tag, hn::Eq(hn::BitCast(pixel_tag, any), hn::Zero(pixel_tag)))) return;

        const Tint tint = tint_;
        for (; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            const WidePixels* const upper = &mixed[texel_rows_[row] - first];
            take(row, tint(lerp(upper[0], upper[1], hn::BitCast(FactorTag(), hn::Set(pixel_tag, weights_[row])))));
        }
    }

    const Shading& shading_;
    TexelGrid grid_;
    Tint tint_;
    Box box_;
    std::array<std::int32_t, band_rows> texel_rows_;
    std::array<std::uint32_t, band_rows> weights_;
};

/// Paints some rows of a command that `is_upright`, in strips one vector wide.
template <typename Blender>
HWY_NOINLINE void paint_upright(const Band& band, const Command& command, RowBits rows, Blender blend) {
    // A transparent colour changes nothing, unless it is copied.
    constexpr bool skips_clear = !std::is_same_v<Blender, CopyBlend>;
    const std::ptrdiff_t stride = band.target.stride();
    const Box box = command.box;
    const std::ptrdiff_t lead = prefetch_lead(box);
    const auto paint = [&](const auto& source) HWY_ATTR {
        for (int x = box.left; x < box.right; x += lanes) {
            const auto chosen = hn::FirstN(pixel_tag, box.right - x);
            Pixel* const corner = band.target.row(band.top) + x;
            source.template each_row<skips_clear>(x, band.top, rows, [&](int row, Pixels colors) HWY_ATTR {
                Pixel* const pixels = corner + row * stride;
                __builtin_prefetch(pixels + lead, 1);
                put_lanes(colors, chosen, pixels, blend);
            });
        }
    };
    has_linear_source(band.list, command) ? paint(UprightSource<Filter::linear>(band, command))
                                          : paint(UprightSource<Filter::nearest>(band, command));
}
