// Sources that read a texture through a Shading.

/// The part of a texture that a Shading reads, and the coordinates in it.
struct TexelGrid {
    HWY_INLINE TexelGrid(const DrawList& list, const Shading& shading)
        : u(shading.u),
          v(shading.v),
          texels(list.textures[shading.texture]->pixels.row(shading.source.y) + shading.source.x),
          stride(list.textures[shading.texture]->pixels.stride()),
          size(shading.source.size()),
          fraction_bits(shading.uv_fraction_bits) {}

    HWY_INLINE Ints whole_part(Ints coordinate) const { return hn::ShiftRightSame(coordinate, fraction_bits); }
    HWY_INLINE Ints index_of(Ints column, Ints row) const {
        return hn::Add(column, hn::Mul(row, hn::Set(int_tag, stride)));
    }
    HWY_INLINE Pixels fetch(Ints column, Ints row) const {
        return hn::GatherIndex(pixel_tag, texels, index_of(column, row));
    }
    /// The share of the next texel, in the form that `lerp` takes.
    HWY_INLINE Factors weight(Ints coordinate) const {
        constexpr std::uint8_t zeroed = 0x80;
        alignas(16) static constexpr std::uint8_t highest[16] = {zeroed, 3,  zeroed, 3,  zeroed, 7,  zeroed, 7,
                                                                 zeroed, 11, zeroed, 11, zeroed, 15, zeroed, 15};
        const auto fraction = bytes(hn::ShiftLeftSame(coordinate, 32 - fraction_bits));
        const auto picked = hn::TableLookupBytesOr0(fraction, hn::LoadDup128(ByteTag<Pixels>(), highest));
        return hn::BitCast(FactorTag(), hn::ShiftRight<1>(hn::BitCast(ShortTag<Pixels>(), picked)));
    }
    /// The coordinate of the last of so many texels. A coordinate that is clamped to it gives the next no weight.
    HWY_INLINE int last_coordinate(int texel_count) const {
        const std::int64_t last = std::int64_t{texel_count - 1} << fraction_bits;
        return static_cast<int>(std::min<std::int64_t>(last, std::numeric_limits<int>::max()));
    }

    PlaneLanes u;
    PlaneLanes v;
    const Pixel* texels;
    int stride;
    Size size;
    int fraction_bits;
};

/// Gives what `mix` does, in half the steps, for a share that is below 1.
HWY_INLINE WidePixels lerp(const WidePixels& from, const WidePixels& to, Factors share) {
    return {hn::Add(from.red_blue, scaled(hn::Sub(to.red_blue, from.red_blue), share)),
            hn::Add(from.green_alpha, scaled(hn::Sub(to.green_alpha, from.green_alpha), share))};
}

class NearestSource {
public:
    HWY_INLINE NearestSource(const DrawList& list, const Shading& shading) : grid_(list, shading) {}

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        return grid_.fetch(clamp_from_zero(grid_.whole_part(grid_.u.at(x, y)), hn::Set(int_tag, grid_.size.w - 1)),
                           clamp_from_zero(grid_.whole_part(grid_.v.at(x, y)), hn::Set(int_tag, grid_.size.h - 1)));
    }

private:
    TexelGrid grid_;
};

/// Loads a square of four texels into each block of four lanes, for every fourth of the indices. That takes two loads
/// for each pixel, which is much faster than four gathers.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> load_squares(Tag tag, const Pixel* upper, const Pixel* lower, const std::uint32_t* indices) {
    const hn::Half<Tag> half;
    if constexpr (hn::MaxLanes(tag) == 4) {
        return hn::Combine(tag, hn::LoadU(half, lower + *indices), hn::LoadU(half, upper + *indices));
    } else {
        return hn::Combine(tag, load_squares(half, upper, lower, indices + hn::MaxLanes(half)),
                           load_squares(half, upper, lower, indices));
    }
}

/// A filtered texture whose edge texels go on beyond it, times a tint.
class LinearSource {
public:
    HWY_INLINE LinearSource(const DrawList& list, const Shading& shading, Pixel tint)
        : grid_(list, shading),
          last_u_(hn::Set(int_tag, grid_.last_coordinate(grid_.size.w))),
          last_v_(hn::Set(int_tag, grid_.last_coordinate(grid_.size.h))),
          tint_(tint) {}

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        HWY_ALIGN Indices indices;
        return sample(indices, locate(x, y, indices));
    }

    /// Gives `take` the number and the colours of each of some rows of a strip, which are counted from `top`. There
    /// must be at least one. Each row is located a turn before it is sampled, so that its loads wait for nothing.
    template <typename Take>
    HWY_INLINE void each_row(int x, int top, RowBits rows, const Take& take) const {
        HWY_ALIGN std::array<Indices, 2> buffers;
        Indices* indices = buffers.data();
        Indices* next_indices = indices + 1;
        int row = std::countr_zero(rows);
        Weights weights = locate(x, top + row, *indices);
        do {
            rows &= rows - 1;
            const int next_row = std::countr_zero(rows);
            const Weights next_weights = locate(x, top + next_row, *next_indices);
            take(row, sample(*indices, weights));
            std::swap(indices, next_indices);
            weights = next_weights;
            row = next_row;
        } while (rows != 0);
    }

private:
    /// Of each pixel's upper left texel.
    using Indices = std::array<std::uint32_t, lanes>;
    struct Weights {
        Factors across;
        Factors down;
    };

    HWY_INLINE Weights locate(std::ptrdiff_t x, std::ptrdiff_t y, Indices& indices) const {
        const Ints u = clamp_from_zero(grid_.u.at(x, y), last_u_);
        const Ints v = clamp_from_zero(grid_.v.at(x, y), last_v_);
        hn::Store(hn::BitCast(pixel_tag, grid_.index_of(grid_.whole_part(u), grid_.whole_part(v))), pixel_tag,
                  indices.data());
        // This keeps the indices in memory, from where they are read much faster than from lanes.
        asm("" : "+m"(indices));
        return {grid_.weight(u), grid_.weight(v)};
    }

    HWY_INLINE Pixels sample(const Indices& indices, const Weights& weights) const {
        const Pixel* const lower = grid_.texels + grid_.stride;
        const Pixels a = load_squares(pixel_tag, grid_.texels, lower, indices.data());
        const Pixels b = load_squares(pixel_tag, grid_.texels, lower, indices.data() + 1);
        const Pixels c = load_squares(pixel_tag, grid_.texels, lower, indices.data() + 2);
        const Pixels d = load_squares(pixel_tag, grid_.texels, lower, indices.data() + 3);
        const WidePixels above =
            along_row(hn::InterleaveLower(pixel_tag, a, b), hn::InterleaveLower(pixel_tag, c, d), weights.across);
        const WidePixels below =
            along_row(hn::InterleaveUpper(pixel_tag, a, b), hn::InterleaveUpper(pixel_tag, c, d), weights.across);
        return tint_(lerp(above, below, weights.down));
    }

    /// Each block of the two vectors has the left texels of two pixels, and then their right ones.
    static HWY_INLINE WidePixels along_row(Pixels first_two, Pixels last_two, Factors across) {
        const hn::Repartition<std::uint64_t, PixelTag> pairs;
        const auto first = hn::BitCast(pairs, first_two);
        const auto last = hn::BitCast(pairs, last_two);
        return lerp(widen(hn::BitCast(pixel_tag, hn::InterleaveLower(pairs, first, last))),
                    widen(hn::BitCast(pixel_tag, hn::InterleaveUpper(pairs, first, last))), across);
    }

    TexelGrid grid_;
    Ints last_u_;
    Ints last_v_;
    Tint tint_;
};

/// Does what `LinearSource::each_row` does, for any source.
template <typename Source, typename Take>
HWY_INLINE void each_row_of(const Source& source, int x, int top, RowBits rows, const Take& take) {
    if constexpr (requires { source.each_row(x, top, rows, take); }) {
        source.each_row(x, top, rows, take);
    } else {
        for (; rows != 0; rows &= rows - 1) take(std::countr_zero(rows), source.at(x, top + std::countr_zero(rows)));
    }
}

/// A texture with any filter and any Wrap. The rarer ones share this code, whose branches always go the same way.
class AnyTextureSource {
public:
    HWY_INLINE AnyTextureSource(const DrawList& list, const Shading& shading)
        : grid_(list, shading),
          wrap_(shading.wrap),
          is_linear_(list.textures[shading.texture]->filter == Filter::linear) {}

    HWY_INLINE Pixels at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        Ints u = grid_.u.at(x, y);
        Ints v = grid_.v.at(x, y);
        if (wrap_ == Wrap::radial) {
            const Floats across = hn::ConvertTo(float_tag, u);
            const Floats down = hn::ConvertTo(float_tag, v);
            const Floats distance = hn::Sqrt(hn::Add(hn::Mul(across, across), hn::Mul(down, down)));
            u = hn::ConvertTo(int_tag, hn::Min(distance, hn::Set(float_tag, Shading::longest_radius)));
            v = hn::Zero(int_tag);
        }
        const Ints left = inside(grid_.whole_part(u), grid_.size.w);
        const Ints upper = inside(grid_.whole_part(v), grid_.size.h);
        if (!is_linear_) return grid_.fetch(left, upper);

        const Ints one = hn::Set(int_tag, 1);
        const Ints right = inside(hn::Add(grid_.whole_part(u), one), grid_.size.w);
        const Factors across = grid_.weight(u);
        WidePixels color = lerp(widen(grid_.fetch(left, upper)), widen(grid_.fetch(right, upper)), across);
        if (grid_.size.h > 1) {
            const Ints lower = inside(hn::Add(grid_.whole_part(v), one), grid_.size.h);
            const WidePixels below = lerp(widen(grid_.fetch(left, lower)), widen(grid_.fetch(right, lower)), across);
            color = lerp(color, below, grid_.weight(v));
        }
        return join(color.red_blue, color.green_alpha);
    }

private:
    HWY_INLINE Ints inside(Ints at, int size) const {
        if (wrap_ != Wrap::repeat) return clamp_from_zero(at, hn::Set(int_tag, size - 1));
        // The quotient in floats is off by at most one, either way.
        const Ints whole = hn::Set(int_tag, size);
        const Floats quotient = hn::Mul(hn::ConvertTo(float_tag, at), hn::Set(float_tag, 1 / static_cast<float>(size)));
        Ints rest = hn::Sub(at, hn::Mul(hn::ConvertTo(int_tag, hn::Floor(quotient)), whole));
        rest = hn::Add(rest, hn::And(hn::BroadcastSignBit(rest), whole));
        return hn::Sub(rest, hn::IfThenZeroElse(hn::Lt(rest, whole), whole));
    }

    TexelGrid grid_;
    Wrap wrap_;
    bool is_linear_;
};

HWY_INLINE bool has_linear_source(const DrawList& list, const Command& command) {
    if (command.paint != Paint::texture) return false;
    const Shading& shading = list.shadings[command.paint_index];
    return shading.wrap == Wrap::clamp && list.textures[shading.texture]->filter == Filter::linear;
}

/// Calls `use` with the source of a command whose paint is a texture that is clamped.
template <typename Use>
HWY_INLINE void with_texture_source(const DrawList& list, const Command& command, const Use& use) {
    const Shading& shading = list.shadings[command.paint_index];
    if (has_linear_source(list, command)) return use(LinearSource(list, shading, command.color));
    const NearestSource source(list, shading);
    return command.color == white_pixel ? use(source) : use(TintedSource(source, command.color));
}

/// Calls `use` with the source of any command that has a Shading.
template <typename Use>
HWY_INLINE void with_shaded_source(const DrawList& list, const Command& command, const Use& use) {
    const Shading& shading = list.shadings[command.paint_index];
    if (command.paint == Paint::gradient) return use(GradientSource(shading));
    if (command.paint == Paint::texture_gradient)
        return use(ShadedSource<AnyTextureSource, GradientSource>{{list, shading}, GradientSource(shading)});
    if (shading.wrap == Wrap::clamp) return with_texture_source(list, command, use);
    return use(TintedSource(AnyTextureSource(list, shading), command.color));
}
