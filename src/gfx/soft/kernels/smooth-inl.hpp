// The loops that only smooth art needs: anti-aliased shapes, and filtered pictures that are magnified.

/// Paints a smooth shape, whose coverage is a `DiscCoverage` or a `PolygonCoverage`. A vector may overhang the shape,
/// where its coverage is 0 and changes nothing.
template <typename Coverage, typename Source, typename Blender>
HWY_NOINLINE void paint_covered(const Band& band, const Coverage& coverage, const Source& original, Blender blend) {
    const Source source = original;
    const std::ptrdiff_t stride = band.target.stride();
    coverage.each_strip([&](int x, int y, const auto& each_row) HWY_ATTR {
        Pixel* pixels = band.target.row(y) + x;
        each_row([&](Factors share) HWY_ATTR {
            const WidePixels color = widen(source.at(x, y++));
            const WidePixels weakened{scaled(color.red_blue, share), scaled(color.green_alpha, share)};
            hn::StoreU(blend_wide(weakened, hn::LoadU(pixel_tag, pixels), blend), pixel_tag, pixels);
            pixels += stride;
        });
    });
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
