// The loops that write pixels. The last vector of a span may overhang it, and then writes back what was there.

template <typename Source, typename Blender>
HWY_INLINE void paint_vector(Pixel* row, std::ptrdiff_t x, std::ptrdiff_t y, const Source& source, Blender blend) {
    hn::StoreU(blend(source.at(x, y), hn::LoadU(pixel_tag, row + x)), pixel_tag, row + x);
}

template <typename Source, typename Blender>
HWY_INLINE void paint_lanes(Pixel* row, std::ptrdiff_t x, std::ptrdiff_t y, hn::Mask<PixelTag> chosen,
                            const Source& source, Blender blend) {
    const Pixels beneath = hn::LoadU(pixel_tag, row + x);
    hn::StoreU(hn::IfThenElse(chosen, blend(source.at(x, y), beneath), beneath), pixel_tag, row + x);
}

/// Paints some rows of a box that is `Vectors` whole vectors wide, and then some; or any width, if that is negative.
template <int Vectors, typename Source, typename Blender>
HWY_INLINE void paint_rows(const Band& band, Box box, RowBits rows, Source source, Blender blend) {
    Pixel* const first_row = band.target.row(band.top);
    const std::ptrdiff_t stride = band.target.stride();
    const std::ptrdiff_t top = band.top;
    const std::ptrdiff_t left = box.left;
    const std::ptrdiff_t whole = (Vectors < 0 ? box.width() / lanes : Vectors) * lanes;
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

/// Where a pixel is only moved, the loop round it would cost as much again, so short rows get none.
template <typename Source, typename Blender>
constexpr bool is_light = (std::is_same_v<Blender, CopyBlend> || std::is_same_v<Blender, CutoutBlend>) &&
                          (std::is_same_v<Source, BlitSource<false>> || std::is_same_v<Source, BlitSource<true>>);

template <typename Source, typename Blender>
HWY_NOINLINE void paint_box(const Band& band, Box box, RowBits rows, const Source& source, Blender blend) {
    if constexpr (is_light<Source, Blender>) {
        switch (box.width() / lanes) {
        case 0: return paint_rows<0>(band, box, rows, source, blend);
        case 1: return paint_rows<1>(band, box, rows, source, blend);
        case 2: return paint_rows<2>(band, box, rows, source, blend);
        case 3: return paint_rows<3>(band, box, rows, source, blend);
        case 4: return paint_rows<4>(band, box, rows, source, blend);
        default: break;
        }
    }
    paint_rows<-1>(band, box, rows, source, blend);
}

template <typename Source, typename Blender>
HWY_NOINLINE void paint_spans(const Band& band, std::span<const Span> spans, const Source& original, Blender blend) {
    const Source source = original;  // A local copy cannot be changed by the stores, so it stays in registers.
    for (const auto [y, left, right] : spans) {
        Pixel* const row = band.target.row(y);
        int x = left;
        for (; right - x > lanes; x += lanes) paint_vector(row, x, y, source, blend);
        paint_lanes(row, x, y, hn::FirstN(pixel_tag, right - x), source, blend);
    }
}

/// Narrow vectors straddle fewer cache lines, which is most of the cost of a particle.
using NarrowTag = hn::CappedTag<Pixel, 4>;
constexpr int narrow_lanes = hn::MaxLanes(NarrowTag());

/// Fills the band's part of a box that is no wider than a narrow vector.
template <typename Blender>
HWY_INLINE void paint_speck(const Band& band, Box box, Pixel color, Blender blend) {
    const NarrowTag tag;
    const auto source = hn::Set(tag, color);
    const auto chosen = hn::FirstN(tag, box.width());
    const int top = std::max<int>(box.top, band.top);
    const int stride = band.target.stride();
    Pixel* pixels = band.target.row(top) + box.left;
    for (int rows = std::min<int>(box.bottom, band.bottom) - top; rows > 0; --rows, pixels += stride) {
        const auto beneath = hn::LoadU(tag, pixels);
        hn::StoreU(hn::IfThenElse(chosen, blend(source, beneath), beneath), tag, pixels);
    }
}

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
constexpr EffectKernels effect_kernels{paint_plain, recolor_row, look_up_row, blend_row, blend_row_custom};

HWY_INLINE void paint_part(const Band& band, Workspace& workspace, const VisiblePart& part) {
    const Command& command = *part.command;
    if (command.blend == by_effect) return paint_effect(band, workspace, command, part.rows, effect_kernels);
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
    case Paint::texture: return with_texture_source(band.list, command, fill_spans);
    case Paint::facet: return paint_facet(band, workspace, command, part.rows);
    case Paint::gradient:
    case Paint::texture_gradient: return with_gradient_source(band.list, command, fill_spans);
    }
}

void paint_plain(const Band& band, Workspace& workspace, const Command& command, RowBits rows) {
    paint_part(band, workspace, {&command, rows, Opacity::translucent, 0, 0});
}
