// The loop that paints anti-aliased shapes.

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
