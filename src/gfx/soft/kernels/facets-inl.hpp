// Painting facets. Floats are only multiplied, added and divided, which every processor rounds alike.

HWY_INLINE Floats each_float(float value) { return hn::Set(float_tag, value); }

HWY_INLINE Floats value_at(const Slope& slope, Floats x, float y) {
    return hn::Add(each_float(slope.base + slope.per_y * y), hn::Mul(each_float(slope.per_x), x));
}

HWY_INLINE Ints whole_part(Floats value, float most) {
    return hn::ConvertTo(int_tag, hn::Min(hn::Max(value, hn::Zero(float_tag)), each_float(most)));
}

/// One axis of a facet's texture.
struct TexelAxis {
    HWY_INLINE TexelAxis(int texels, bool wraps)
        : size(static_cast<float>(texels)), per_texel(1 / size), last(texels - 1), repeats(wraps) {}

    HWY_INLINE Floats wrapped(Floats at) const {
        return repeats ? hn::Sub(at, hn::Mul(hn::Floor(hn::Mul(at, each_float(per_texel))), each_float(size))) : at;
    }

    HWY_INLINE Ints nearest(Floats at) const { return whole_part(wrapped(at), size - 1); }

    struct Pair {
        Ints low;
        Ints high;
        Shorts share;
    };

    HWY_INLINE Pair round(Floats at) const {
        const Ints fine = hn::Sub(whole_part(hn::Mul(wrapped(at), each_float(256)), size * 256), each(128));
        const Ints low = hn::ShiftRight<8>(fine);
        return {hn::IfThenElse(hn::Lt(low, each(0)), each(repeats ? last : 0), low),
                hn::IfThenElse(hn::Lt(low, each(last)), hn::Add(low, each(1)), each(repeats ? 0 : last)),
                share_in(fine)};
    }

    float size;
    float per_texel;
    int last;
    bool repeats;
};

enum class Texturing { none, nearest, linear };

template <Texturing Kind>
class FacetSource {
public:
    HWY_INLINE FacetSource(const DrawList& list, const Command& command)
        : facet_(list.facets[command.paint_index]),
          view_(list.views[facet_.mode.view]),
          color_(command.color),
          columns_(std::max(facet_.source.w, 1), facet_.mode.repeats),
          rows_(std::max(facet_.source.h, 1), facet_.mode.repeats) {
        if constexpr (Kind == Texturing::none) return;
        const Surface& pixels = list.textures[facet_.texture]->pixels;
        texels_ = pixels.row(facet_.source.y) + facet_.source.x;
        stride_ = pixels.stride();
    }

    HWY_INLINE Pixels at(Floats x, float y, Floats nearness) const {
        const Floats depth = hn::Div(each_float(1), nearness);
        const auto value = [&](const Slope& slope) HWY_ATTR { return hn::Mul(value_at(slope, x, y), depth); };
        Pixels color = hn::Set(pixel_tag, color_);
        if (facet_.has_gradient) {
            const auto level = [&](int channel) HWY_ATTR {
                return whole_part(hn::Add(value(facet_.channels[channel]), each_float(0.5f)), 255);
            };
            color = Planar{level(0), level(1), level(2), level(3)}.packed();
        }
        if constexpr (Kind != Texturing::none) {
            const Pixels texel = sample(value(facet_.u), value(facet_.v));
            color = facet_.has_gradient || color_ != white_pixel ? multiply(texel, color) : texel;
        }
        return facet_.mode.fogging == Fogging::none ? color : fogged(color, depth);
    }

private:
    HWY_INLINE Pixels fetch(Ints column, Ints row) const {
        return hn::GatherIndex(pixel_tag, texels_, hn::Add(column, hn::Mul(row, each(stride_))));
    }

    HWY_INLINE Pixels sample(Floats u, Floats v) const {
        if constexpr (Kind == Texturing::nearest) return fetch(columns_.nearest(u), rows_.nearest(v));
        const TexelAxis::Pair x = columns_.round(u);
        const TexelAxis::Pair y = rows_.round(v);
        return mix(mix(fetch(x.low, y.low), fetch(x.high, y.low), x.share),
                   mix(fetch(x.low, y.high), fetch(x.high, y.high), x.share), y.share);
    }

    HWY_INLINE Pixels fogged(Pixels color, Floats depth) const {
        const Ints weight =
            whole_part(hn::Add(hn::Mul(depth, each_float(view_.fog_scale)), each_float(view_.fog_offset)), 256);
        const Pixel fog = facet_.mode.fogging == Fogging::to_color ? view_.fog_color : 0;
        return mix(color, multiply(hn::Set(pixel_tag, fog), alphas(color)),
                   hn::BitCast(ShortTag<Pixels>(), hn::Or(weight, hn::ShiftLeft<16>(weight))));
    }

    // Copies, which the stores cannot change.
    Facet facet_;
    DepthView view_;
    Pixel color_;
    TexelAxis columns_;
    TexelAxis rows_;
    const Pixel* texels_ = nullptr;
    int stride_ = 0;
};

template <Texturing Kind, typename Blender>
HWY_NOINLINE void paint_facet_spans(const Band& band, Workspace& workspace, const Command& command,
                                    std::span<const Span> spans, Blender blend) {
    const FacetSource<Kind> source(band.list, command);
    const Slope slope = band.list.facets[command.paint_index].nearness;
    const Facet::Mode mode = band.list.facets[command.paint_index].mode;
    Surface* const depths = mode.tests_depth ? &workspace.depth.of_view(mode.view) : nullptr;
    const Ints least_alpha = each(mode.writes_depth ? Facet::least_solid_alpha : 0);

    for (const auto [y, left, right] : spans) {
        Pixel* const row = band.target.row(y);
        auto* const depth_row = depths != nullptr ? reinterpret_cast<std::int32_t*>(depths->row(y)) : nullptr;
        for (int x = left; x < right; x += lanes) {
            const Ints columns = hn::Add(hn::Iota(int_tag, 0), each(x));
            const Floats place = hn::ConvertTo(float_tag, columns);
            const Floats nearness =
                hn::Max(value_at(slope, place, static_cast<float>(y)), each_float(Facet::least_nearness));
            const Ints depth = hn::BitCast(int_tag, hn::Min(nearness, each_float(1)));
            const Ints stored = depth_row != nullptr ? hn::LoadU(int_tag, depth_row + x) : each(0);
            auto shows = hn::AndNot(hn::Lt(depth, stored), hn::Lt(columns, each(right)));
            if (hn::AllFalse(int_tag, shows)) continue;

            const Pixels color = source.at(place, static_cast<float>(y), nearness);
            const auto is_left_out = hn::Or(hn::Eq(hn::BitCast(int_tag, color), each(0)),
                                            hn::Lt(hn::BitCast(int_tag, hn::ShiftRight<24>(color)), least_alpha));
            shows = hn::AndNot(is_left_out, shows);
            const Pixels beneath = hn::LoadU(pixel_tag, row + x);
            hn::StoreU(hn::IfThenElse(hn::RebindMask(pixel_tag, shows), blend(color, beneath), beneath), pixel_tag,
                       row + x);
            if (mode.writes_depth) hn::StoreU(hn::IfThenElse(shows, depth, stored), int_tag, depth_row + x);
        }
    }
}

HWY_NOINLINE void paint_facet(const Band& band, Workspace& workspace, const Command& command, RowBits rows) {
    const Facet& facet = band.list.facets[command.paint_index];
    const std::span<const Span> spans = workspace.spans.find(band.list, command, band.top, rows);
    const TextureData* texture = facet.source.empty() ? nullptr : band.list.textures[facet.texture].get();
    const bool is_linear = texture != nullptr && texture->filter == Filter::linear;
    const bool has_soft_edges = is_linear && texture->opacity != Opacity::opaque;
    const bool is_solid = facet.mode.writes_depth && !has_soft_edges && !facet.has_gradient;
    with_blend(command.blend, is_solid ? Opacity::opaque : Opacity::translucent, [&](auto blend) HWY_ATTR {
        if (texture == nullptr) return paint_facet_spans<Texturing::none>(band, workspace, command, spans, blend);
        if (is_linear) return paint_facet_spans<Texturing::linear>(band, workspace, command, spans, blend);
        paint_facet_spans<Texturing::nearest>(band, workspace, command, spans, blend);
    });
}
