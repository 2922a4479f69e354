// What the bit masks of textures say of a band: which of a command's pixels show, and which are opaque.

/// The bits that are set in any lane.
template <typename V>
HWY_INLINE RowBits any_lane(V words) {
    const hn::DFromV<V> tag;
    if constexpr (hn::MaxLanes(tag) > 4) {
        const hn::Half<decltype(tag)> half;
        return any_lane(hn::Or(hn::LowerHalf(half, words), hn::UpperHalf(half, words)));
    } else {
        words = hn::Or(words, hn::Shuffle1032(words));
        return hn::GetLane(hn::Or(words, hn::Shuffle2301(words)));
    }
}

template <int Distance>
HWY_INLINE Pixels swap_bits(Pixels words, RowBits lower_ones) {
    const Pixels mask = hn::Set(pixel_tag, lower_ones);
    return hn::Or(hn::ShiftLeft<Distance>(hn::And(words, mask)), hn::And(hn::ShiftRight<Distance>(words), mask));
}

HWY_INLINE Pixels reverse_bits(Pixels words) {
    words = swap_bits<4>(swap_bits<2>(swap_bits<1>(words, 0x55555555), 0x33333333), 0x0f0f0f0f);
    return hn::RotateRight<16>(swap_bits<8>(words, 0x00ff00ff));
}

/// One of a texture's masks as a blit lays it on a band.
template <bool MayFlip>
class MaskWindow {
public:
    HWY_INLINE MaskWindow(const BitMask& mask, const Command& command, int band_top)
        : flip_x_(MayFlip && (command.flips & Command::flip_x) != 0),
          flip_y_(MayFlip && (command.flips & Command::flip_y) != 0),
          stride_(mask.stride()),
          u_(command.offset.u) {
        const int first_row = command.offset.v + (flip_y_ ? -band_top - (band_rows - 1) : band_top);
        shift_ = first_row & (rows_per_word - 1);
        words_ = mask.strip(first_row >> std::countr_zero(unsigned{rows_per_word}));
    }

    HWY_INLINE Pixels at(std::ptrdiff_t x) const {
        const RowBits* upper = words_ + (flip_x_ ? u_ - x - (lanes - 1) : u_ + x);
        const Pixels lower = hn::ShiftLeft<1>(hn::LoadU(pixel_tag, upper + stride_));
        Pixels words = hn::Or(hn::ShiftRightSame(hn::LoadU(pixel_tag, upper), shift_),
                              hn::ShiftLeftSame(lower, rows_per_word - 1 - shift_));
        if (flip_x_) words = hn::Reverse(pixel_tag, words);
        return flip_y_ ? reverse_bits(words) : words;
    }

private:
    bool flip_x_;
    bool flip_y_;
    std::ptrdiff_t stride_;
    std::ptrdiff_t u_;
    int shift_;
    const RowBits* words_;
};

struct WholeMask {
    HWY_INLINE Pixels at(std::ptrdiff_t /*x*/) const { return hn::Set(pixel_tag, all_rows); }
};

/// The pixels of a band that are in both a hull and a box.
class HullMask {
public:
    HWY_INLINE HullMask(const PlacedHull& hull, Box box, int band_top)
        : hull_(hull), box_(box.narrowed(box.left, band_top, box.right, band_top + band_rows)), band_top_(band_top) {}

    HWY_INLINE Pixels at(int x) const {
        const Floats columns = columns_from(static_cast<float>(x - hull_.anchor.x));
        Floats low = all(static_cast<float>(box_.top - hull_.anchor.y));
        Floats high = all(static_cast<float>(box_.bottom - 1 - hull_.anchor.y));
        for (const PlacedHull::Slab& slab : hull_.slabs) {
            const Floats middle = hn::Add(hn::Mul(columns, all(slab.per_x)), all(slab.middle));
            low = hn::Max(low, hn::Sub(middle, all(slab.reach)));
            high = hn::Min(high, hn::Add(middle, all(slab.reach)));
        }
        low = hn::Ceil(low);
        const auto is_in_box = hn::And(hn::Ge(columns, all(static_cast<float>(box_.left - hull_.anchor.x))),
                                       hn::Lt(columns, all(static_cast<float>(box_.right - hull_.anchor.x))));
        const auto in_band = [&](Floats row) HWY_ATTR {
            return hn::And(biased_area(hn::Add(row, all(static_cast<float>(hull_.anchor.y - band_top_)))),
                           hn::Set(pixel_tag, band_rows - 1));
        };
        const Pixels rows = hn::AndNot(hn::Shl(hn::Set(pixel_tag, all_rows << 1), in_band(hn::Floor(high))),
                                       hn::Shl(hn::Set(pixel_tag, all_rows), in_band(low)));
        return hn::IfThenElseZero(hn::RebindMask(pixel_tag, hn::And(is_in_box, hn::Le(low, high))), rows);
    }

private:
    const PlacedHull& hull_;
    Box box_;
    int band_top_;
};

/// Steps across a box, a vector at a time.
struct Columns {
    HWY_INLINE Columns(Box box, int band_top)
        : x(box.left),
          right(box.right),
          rows(hn::Set(pixel_tag, rows_in_band(box, band_top))),
          remaining(hn::Sub(hn::Set(int_tag, box.width()), hn::Iota(int_tag, 0))) {}

    HWY_INLINE bool any() const { return x < right; }
    HWY_INLINE void next() {
        x += lanes;
        remaining = hn::Sub(remaining, hn::Set(int_tag, lanes));
    }
    /// The box's rows, in each lane that is one of its columns.
    HWY_INLINE Pixels inside() const {
        return hn::And(rows, hn::BitCast(pixel_tag, hn::VecFromMask(int_tag, hn::Gt(remaining, hn::Zero(int_tag)))));
    }

    std::ptrdiff_t x;
    std::ptrdiff_t right;
    Pixels rows;
    Ints remaining;
};

/// What can be said of a command's colours without looking at its texels.
HWY_INLINE Opacity opacity_of(const DrawList& list, const Command& command) {
    if (!is_opaque(command.color) || is_anti_aliased(command.shape)) return Opacity::translucent;
    if (command.paint == Paint::blit) return list.textures[command.paint_index]->opacity;
    if (command.paint == Paint::color) return Opacity::opaque;
    if (command.paint != Paint::texture) return Opacity::translucent;
    const TextureData& texture = *list.textures[list.shadings[command.paint_index].texture];
    const bool has_soft_edges = texture.opacity == Opacity::binary && texture.filter == Filter::linear;
    return has_soft_edges ? Opacity::translucent : texture.opacity;
}

/// A command's part of a band, as if nothing hid it. A page with some soft pixels also holds sprites with none, which
/// get the cheaper blend.
HWY_INLINE VisiblePart whole_part_of(const Band& band, const Command& command) {
    VisiblePart part{&command, rows_in_band(command.box, band.top), opacity_of(band.list, command), 0, 0};
    if (part.opacity != Opacity::translucent || command.paint != Paint::blit || command.blend != Blend::alpha)
        return part;

    const TextureData& texture = *band.list.textures[command.paint_index];
    // On a page that is mostly soft, as one of glyphs is, looking would seldom pay.
    if (texture.is_target || !is_opaque(command.color) || texture.solid_count < texture.visible_count / 2) return part;
    const MaskWindow<true> visible(texture.visible, command, band.top);
    const MaskWindow<true> solid(texture.solid, command, band.top);
    Pixels soft = hn::Zero(pixel_tag);
    for (Columns columns(command.box, band.top); columns.any(); columns.next())
        soft = hn::Or(soft, hn::AndNot(solid.at(columns.x), hn::And(visible.at(columns.x), columns.inside())));
    if (hn::AllTrue(pixel_tag, hn::Eq(soft, hn::Zero(pixel_tag)))) part.opacity = Opacity::binary;
    return part;
}
