// The loops that write pixels. The last vector of a span may overhang it, and then writes back what was there.

template <typename Source, typename Blender>
HWY_INLINE void paint_vector(Pixel* row, std::ptrdiff_t x, std::ptrdiff_t y, const Source& source, Blender blend) {
    put(source.at(x, y), hn::LoadU(pixel_tag, row + x), row + x, blend);
}

template <typename Source, typename Blender>
HWY_INLINE void paint_lanes(Pixel* row, std::ptrdiff_t x, std::ptrdiff_t y, hn::Mask<PixelTag> chosen,
                            const Source& source, Blender blend) {
    put_lanes(source.at(x, y), chosen, row + x, blend);
}

template <typename Source, typename Blender>
HWY_NOINLINE void paint_box(const Band& band, Box box, RowBits rows, const Source& original, Blender blend) {
    const Source source = original;  // A local copy cannot be changed by the stores, so it stays in registers.
    Pixel* const first_row = band.target.row(band.top);
    const std::ptrdiff_t stride = band.target.stride();
    const std::ptrdiff_t top = band.top;
    const std::ptrdiff_t left = box.left;
    const std::ptrdiff_t whole = box.width() / lanes * std::ptrdiff_t{lanes};
    const std::ptrdiff_t rest = box.width() - whole;
    const auto overhang = hn::FirstN(pixel_tag, rest);
    for (; rows != 0; rows &= rows - 1) {
        const std::ptrdiff_t row = std::countr_zero(rows);
        Pixel* const pixels = first_row + row * stride;
#pragma GCC unroll 4
        for (std::ptrdiff_t x = 0; x < whole; x += lanes) paint_vector(pixels, left + x, top + row, source, blend);
        if (rest != 0) paint_lanes(pixels, left + whole, top + row, overhang, source, blend);
    }
}

template <typename Source, typename Blender>
HWY_NOINLINE void paint_spans(const Band& band, std::span<const Span> spans, const Source& original, Blender blend) {
    const Source source = original;
    for (const auto [y, left, right] : spans) {
        Pixel* const row = band.target.row(y);
        int x = left;
        for (; right - x > lanes; x += lanes) paint_vector(row, x, y, source, blend);
        paint_lanes(row, x, y, hn::FirstN(pixel_tag, right - x), source, blend);
    }
}

/// Paints a filtered picture where its hull lies.
template <typename Blender>
HWY_NOINLINE void paint_in_hull(const Band& band, const Command& command, RowBits rows, Blender blend) {
    const Shading& shading = band.list.shadings[command.paint_index];
    const LinearSource source(band.list, shading, command.color);
    const HullMask hull(band.list.hulls[shading.hull], command.box, band.top);
    const std::ptrdiff_t stride = band.target.stride();
    for (int x = command.box.left; x < command.box.right; x += lanes) {
        const Pixels inside = hull.at(x);
        const RowBits shown = any_lane(inside) & rows;
        if (shown == 0) continue;
        Pixel* const corner = band.target.row(band.top) + x;
        source.each_row(x, band.top, shown, [&](int row, Pixels colors) HWY_ATTR {
            put_lanes(colors, hn::TestBit(inside, hn::Set(pixel_tag, RowBits{1} << row)), corner + row * stride, blend);
        });
    }
}

/// Narrow vectors straddle fewer cache lines, which is most of the cost of a particle.
using NarrowTag = hn::CappedTag<Pixel, 4>;
constexpr int narrow_lanes = hn::MaxLanes(NarrowTag());

/// Fills the band's part of boxes that are no wider than a narrow vector.
class SpeckPainter {
public:
    HWY_INLINE explicit SpeckPainter(const Band& band)
        : corner_(band.target.row(band.top)), stride_(band.target.stride()), top_(band.top), bottom_(band.bottom) {}

    struct Speck {
        Pixel* pixels;
        int rows;
        int width;
        Pixel color;
    };

    /// Any command will do, though only a speck may then be painted.
    HWY_INLINE Speck place(const Command& command) const {
        const Box box = command.box;
        const int first = std::clamp<int>(box.top, top_, bottom_ - 1);
        return {corner_ + (first - top_) * stride_ + box.left, std::min<int>(box.bottom, bottom_) - first, box.width(),
                command.color};
    }

    template <typename Blender>
    HWY_INLINE void paint(Speck speck, Blender blend) const {
        const NarrowTag tag;
        const auto chosen = hn::FirstN(tag, speck.width);
        // A transparent colour changes nothing, unless it is copied.
        const auto source = hn::IfThenElseZero(chosen, hn::Set(tag, speck.color));
        for (; speck.rows > 0; --speck.rows, speck.pixels += stride_) {
            const auto beneath = hn::LoadU(tag, speck.pixels);
            constexpr bool is_copied = std::is_same_v<Blender, CopyBlend>;
            hn::StoreU(is_copied ? hn::IfThenElse(chosen, source, beneath) : blend(source, beneath), tag, speck.pixels);
        }
    }

private:
    Pixel* corner_;
    std::ptrdiff_t stride_;
    int top_;
    int bottom_;
};

template <typename Blender>
HWY_INLINE void paint_stash(const Band& band, const Workspace& workspace, const VisiblePart& part, Blender blend) {
    Pixel* const corner = band.target.row(band.top);
    const Pixel* source = workspace.stash_pixels.data() + std::size_t{part.stash_begin} * lanes;
    for (const std::uint32_t offset :
         std::span(workspace.stash_offsets).first(part.stash_end).subspan(part.stash_begin)) {
        hn::Store(blend(hn::LoadU(pixel_tag, source), hn::Load(pixel_tag, corner + offset)), pixel_tag,
                  corner + offset);
        source += lanes;
    }
}

void paint_plain(const Band& band, Workspace& workspace, const Command& command, RowBits rows);
constexpr EffectKernels effect_kernels{paint_plain, find_smooth_coverage, recolor_row, look_up_row,
                                       blend_row,   blend_row_custom};

HWY_NOINLINE void paint_smooth(const Band& band, Workspace& workspace, const Command& command, RowBits rows) {
    const Box area = box_of_rows(command.box, band.top, rows);
    const auto fill = [&](const auto& coverage, const auto& source) HWY_ATTR {
        if (command.blend == Blend::alpha) return paint_covered(band, coverage, source, AlphaBlend{});
        if (command.blend == Blend::add) return paint_covered(band, coverage, source, AddBlend{});
        paint_covered(band, coverage, source, OtherBlend{command.blend});
    };
    const ColorSource color{hn::Set(pixel_tag, command.color)};
    if (command.paint == Paint::color && command.shape == Shape::smooth_disc)
        return fill(DiscCoverage(SmoothDisc(band.list.ellipses[command.shape_index]), area), color);

    PolygonCoverage coverage(area, workspace.cells);
    coverage.add(band.list, command);
    if (command.paint == Paint::color) return fill(coverage, color);
    with_shaded_source(band.list, command, [&](const auto& source) HWY_ATTR { fill(coverage, source); });
}

HWY_NOINLINE void paint_any(const Band& band, Workspace& workspace, const VisiblePart& part) {
    const Command& command = *part.command;
    if (command.blend == by_effect) return paint_effect(band, workspace, command, part.rows, effect_kernels);
    if (is_anti_aliased(command.shape)) return paint_smooth(band, workspace, command, part.rows);
    if (part.stash_end != part.stash_begin) {
        if (part.opacity == Opacity::translucent) return paint_stash(band, workspace, part, AlphaBlend{});
        return paint_stash(band, workspace, part, CutoutBlend{});
    }

    const auto fill_box = [&](const auto& source) HWY_ATTR {
        with_blend(command.blend, part.opacity,
                   [&](auto blend) HWY_ATTR { paint_box(band, command.box, part.rows, source, blend); });
    };
    const auto fill_spans = [&](const auto& source) HWY_ATTR {
        const std::span<const Span> spans = workspace.spans.find(band.list, command, band.top, part.rows);
        with_blend(command.blend, part.opacity, [&](auto blend) HWY_ATTR { paint_spans(band, spans, source, blend); });
    };
    switch (command.paint) {
    case Paint::color: {
        const ColorSource source{hn::Set(pixel_tag, command.color)};
        return command.shape == Shape::box ? fill_box(source) : fill_spans(source);
    }
    case Paint::blit: return with_blit_source(band.list, command, fill_box);
    case Paint::facet: return paint_facet(band, workspace, command, part.rows);
    case Paint::texture:
    case Paint::gradient:
    case Paint::texture_gradient:
        if (is_upright(band.list, command)) {
            return with_blend(command.blend, part.opacity,
                              [&](auto blend) HWY_ATTR { paint_upright(band, command, part.rows, blend); });
        }
        if (band.list.shadings[command.paint_index].hull == no_entry)
            return with_shaded_source(band.list, command, fill_spans);
        return command.blend == Blend::add ? paint_in_hull(band, command, part.rows, AddBlend{})
                                           : paint_in_hull(band, command, part.rows, AlphaBlend{});
    }
}

HWY_INLINE void paint_part(const Band& band, Workspace& workspace, const VisiblePart& part) {
    const Command& command = *part.command;
    const bool is_moved = command.paint == Paint::blit && command.color == white_pixel && command.blend == Blend::alpha;
    if (is_moved && part.opacity == Opacity::binary) return move_pixels(band, command, part.rows, CutoutBlend{});
    if (is_moved && part.opacity == Opacity::opaque) return move_pixels(band, command, part.rows, CopyBlend{});
    paint_any(band, workspace, part);
}

void paint_plain(const Band& band, Workspace& workspace, const Command& command, RowBits rows) {
    paint_any(band, workspace, {&command, rows, Opacity::translucent, 0, 0});
}
