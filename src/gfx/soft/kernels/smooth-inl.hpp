// The loops that only smooth art needs: anti-aliased shapes, and filtered pictures that are magnified.

/// Sums a row's cells from left to right, a vector at a time, and gives each pixel's coverage.
class CoverageLanes {
public:
    HWY_INLINE explicit CoverageLanes(bool is_even_odd) : is_even_odd_(is_even_odd) {}

    HWY_INLINE void start_row() { carried_ = hn::Zero(pixel_tag); }

    /// Empties the next cells, and returns their pixels' coverage, from 0 to 255.
    HWY_INLINE Pixels take(Area* cells) {
        Pixels sum = hn::LoadU(pixel_tag, cells);
        hn::StoreU(hn::Zero(pixel_tag), pixel_tag, cells);
        sum = hn::Add(sum, hn::ShiftLeftLanes<1>(pixel_tag, sum));
        sum = hn::Add(sum, hn::ShiftLeftLanes<2>(pixel_tag, sum));
        if constexpr (lanes > 4) sum = hn::Add(sum, end_of_earlier_block<4>(sum));
        if constexpr (lanes > 8) sum = hn::Add(sum, end_of_earlier_block<8>(sum));
        const Pixels own = hn::TableLookupLanes(sum, hn::IndicesFromVec(pixel_tag, hn::Set(pixel_tag, lanes - 1)));
        sum = hn::Add(sum, carried_);
        carried_ = hn::Add(carried_, own);

        const Pixels whole = hn::Set(pixel_tag, pixel_area);
        if (is_even_odd_) sum = hn::Sub(hn::And(hn::Add(sum, whole), hn::Set(pixel_tag, 2 * pixel_area - 1)), whole);
        const Pixels covered = hn::Min(hn::BitCast(pixel_tag, hn::Abs(hn::BitCast(int_tag, sum))), whole);
        const Pixels half = hn::Set(pixel_tag, pixel_area / 2);
        return hn::ShiftRight<pixel_area_bits>(hn::Add(hn::ShiftLeft<8>(covered), hn::Sub(half, covered)));
    }

private:
    /// For each lane in an odd block of that many, the last lane of the block before it; and 0 for the others.
    template <unsigned Block>
    static HWY_INLINE Pixels end_of_earlier_block(Pixels values) {
        const Pixels lane = hn::Iota(pixel_tag, 0);
        const Pixels block = hn::Set(pixel_tag, Block);
        const Pixels from = hn::AndNot(block, hn::Or(lane, hn::Set(pixel_tag, Block - 1)));
        return hn::IfThenElseZero(hn::TestBit(lane, block),
                                  hn::TableLookupLanes(values, hn::IndicesFromVec(pixel_tag, from)));
    }

    Pixels carried_ = hn::Zero(pixel_tag);
    bool is_even_odd_;
};

/// Multiplies colours by levels from 0 to 255.
HWY_INLINE Pixels weaken(Pixels colors, Pixels level) {
    const Shorts levels = hn::BitCast(ShortTag<Pixels>(), hn::Or(level, hn::ShiftLeft<16>(level)));
    return join(product(red_blue(colors), levels), product(green_alpha(colors), levels));
}

/// Paints a smooth disc of one colour in strips one vector wide, by the steps of `SmoothDisc::coverage_at`.
template <typename Blender>
HWY_NOINLINE void paint_disc(const Band& band, const Command& command, RowBits rows, Blender blend) {
    const SmoothDisc disc(band.list.ellipses[command.shape_index]);
    const Box area = box_of_rows(command.box, band.top, rows);
    const auto all = [](float value) HWY_ATTR { return hn::Set(float_tag, value); };
    const Floats half = all(0.5f);
    const Pixels color = hn::Set(pixel_tag, command.color);
    const std::ptrdiff_t stride = band.target.stride();
    for (int x = area.left; x < area.right; x += lanes) {
        const Floats offset = hn::Sub(hn::ConvertTo(float_tag, hn::Iota(int_tag, x)), all(disc.center.x));
        const Floats across = hn::Max(hn::Abs(offset), all(SmoothDisc::least_offset));
        const Floats rest = hn::Sub(all(disc.squared_radius), hn::Mul(across, across));
        const Pixels inside = hn::IfThenElseZero(hn::FirstN(pixel_tag, area.right - x), color);
        Pixel* pixels = band.target.row(area.top) + x;
        for (int y = area.top; y < area.bottom; ++y, pixels += stride) {
            const Floats down =
                all(std::max(std::abs(static_cast<float>(y) - disc.center.y), SmoothDisc::least_offset));
            const Floats room = hn::Mul(hn::Sub(rest, hn::Mul(down, down)), half);
            const Floats depth =
                hn::Sub(hn::Sub(room, all(SmoothDisc::sag)), hn::Mul(hn::Mul(room, room), all(disc.bend)));
            const Floats reach = hn::Max(hn::Sub(hn::Mul(hn::Add(across, down), half), hn::Abs(depth)), all(0));
            const Floats narrow = hn::Min(across, down);
            const Floats tip = hn::Min(reach, narrow);
            const Floats corner = hn::Div(
                hn::Add(hn::Mul(hn::Mul(tip, tip), half), hn::Mul(hn::Sub(reach, tip), narrow)), hn::Mul(across, down));
            const Floats share = hn::IfThenElse(hn::Gt(depth, all(0)), hn::Sub(all(1), corner), corner);
            const Ints level = hn::ConvertTo(int_tag, hn::Add(hn::Mul(share, all(255)), half));
            hn::StoreU(blend(weaken(inside, hn::BitCast(pixel_tag, level)), hn::LoadU(pixel_tag, pixels)), pixel_tag,
                       pixels);
        }
    }
}

/// Paints the rows of a smooth polygon from the first of `rows` to the last. A vector may overhang the polygon, where
/// its coverage is 0 and changes nothing.
template <typename Source, typename Blender>
HWY_NOINLINE void paint_covered(const Band& band, CoverageFinder& finder, const Command& command, RowBits rows,
                                const Source& original, Blender blend) {
    const Box area = box_of_rows(command.box, band.top, rows);
    finder.accumulate(band.list, command, area);
    const Source source = original;
    CoverageLanes coverage(finder.is_even_odd());
    for (int y = area.top; y < area.bottom; ++y) {
        const auto [left, right] = finder.extent(y);
        if (right <= left) continue;
        Pixel* const row = band.target.row(y);
        Area* cells = finder.cell(left, y);
        coverage.start_row();
        for (int x = left; x < right; x += lanes, cells += lanes) {
            const Pixels weakened = weaken(source.at(x, y), coverage.take(cells));
            hn::StoreU(blend(weakened, hn::LoadU(pixel_tag, row + x)), pixel_tag, row + x);
        }
    }
}

/// Whether a command is a filtered picture that is upright and not shrunk sideways, so that a vector's texels lie side
/// by side.
HWY_INLINE bool is_magnified(const DrawList& list, const Command& command) {
    if (command.shape != Shape::box || !has_linear_source(list, command)) return false;
    const Shading& shading = list.shadings[command.paint_index];
    return shading.u.per_y == 0 && shading.v.per_x == 0 && shading.u.per_x <= 1u << shading.uv_fraction_bits;
}

/// Paints such a picture in strips one vector wide, since a row of texels that has been mixed across often serves
/// several rows of a strip.
template <typename Blender>
HWY_NOINLINE void paint_magnified(const Band& band, const Command& command, RowBits rows, Blender blend) {
    const Shading& shading = band.list.shadings[command.paint_index];
    const TexelGrid grid(band.list, shading);
    const Tint tint(command.color);
    const Box area = box_of_rows(command.box, band.top, rows);

    std::array<int, band_rows> texel_rows;
    std::array<std::uint32_t, band_rows> weights;
    for (int y = area.top; y < area.bottom; ++y) {
        const int v = std::clamp(shading.v.at(0, y), 0, grid.last_coordinate(grid.size.h));
        texel_rows[y - area.top] = v >> grid.fraction_bits;
        weights[y - area.top] = (v >> (grid.fraction_bits - Shading::weight_bits) & 255) * 0x800080u;
    }

    const Ints last_u = hn::Set(int_tag, grid.last_coordinate(grid.size.w));
    const std::ptrdiff_t stride = band.target.stride();
    for (int x = area.left; x < area.right; x += lanes) {
        const Ints u = clamp_from_zero(grid.u.at(x, 0), last_u);
        const int first = hn::GetLane(grid.whole_part(u));
        const Ints offsets = hn::And(hn::Sub(grid.whole_part(u), hn::Set(int_tag, first)), hn::Set(int_tag, lanes - 1));
        const auto picks = hn::IndicesFromVec(pixel_tag, offsets);
        const Factors across = grid.weight(u);
        const auto mixed_row = [&](int row) HWY_ATTR {
            const Pixel* const texels = grid.texels + std::ptrdiff_t{row} * grid.stride + first;
            __builtin_prefetch(texels + 2 * max_lanes);
            return lerp(widen(hn::TableLookupLanes(hn::LoadU(pixel_tag, texels), picks)),
                        widen(hn::TableLookupLanes(hn::LoadU(pixel_tag, texels + 1), picks)), across);
        };

        const auto chosen = hn::FirstN(pixel_tag, area.right - x);
        Pixel* pixels = band.target.row(area.top) + x;
        int upper_row = texel_rows[0];
        WidePixels upper = mixed_row(upper_row);
        WidePixels lower = mixed_row(upper_row + 1);
        for (int row = 0; row < area.height(); ++row, pixels += stride) {
            if (texel_rows[row] != upper_row) {
                upper = texel_rows[row] == upper_row + 1 ? lower : mixed_row(texel_rows[row]);
                upper_row = texel_rows[row];
                lower = mixed_row(upper_row + 1);
            }
            __builtin_prefetch(pixels + max_lanes, 1);
            const Factors down = hn::BitCast(FactorTag(), hn::Set(pixel_tag, weights[row]));
            put_lanes(tint(lerp(upper, lower, down)), chosen, pixels, blend);
        }
    }
}
