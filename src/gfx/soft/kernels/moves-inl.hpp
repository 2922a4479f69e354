// Blits that only move pixels: untinted ones, of opaque or cut-out pictures. The loops round such work would cost as
// much again, so a short row has none. Moving a pixel twice does no harm, so a row's last vector ends with the row.

template <bool Mirrored>
class PixelMover {
public:
    HWY_INLINE PixelMover(const Band& band, const Command& command, RowBits rows)
        : source_(band.list, command),
          corner_(band.target.row(band.top) + command.box.left),
          stride_(band.target.stride()),
          width_(command.box.width()),
          rows_(rows) {
        source_.base += source_.per_y * band.top + (Mirrored ? -command.box.left : command.box.left);
    }

    template <typename Blender>
    HWY_INLINE void move(Blender blend) const {
        switch ((width_ + lanes - 1) / lanes) {
        case 1: return move_narrow(blend);
        case 2: return move_short<2>(blend);
        case 3: return move_short<3>(blend);
        case 4: return move_short<4>(blend);
        case 5: return move_short<5>(blend);
        case 6: return move_short<6>(blend);
        case 7: return move_short<7>(blend);
        case 8: return move_short<8>(blend);
        default: return move_long(blend);
        }
    }

private:
    /// Calls `visit` with the first pixel of each row, and what loads the texels for an offset from it.
    template <typename Visit>
    HWY_INLINE void each_row(const Visit& visit) const {
        for (RowBits rows = rows_; rows != 0; rows &= rows - 1) {
            const std::ptrdiff_t row = std::countr_zero(rows);
            const Pixel* const from = source_.texels + (source_.base + source_.per_y * row);
            visit(corner_ + row * stride_, [from](std::ptrdiff_t x) HWY_ATTR {
                return Mirrored ? hn::Reverse(pixel_tag, hn::LoadU(pixel_tag, from - x))
                                : hn::LoadU(pixel_tag, from + x);
            });
        }
    }

    template <typename Blender>
    HWY_INLINE void move_narrow(Blender blend) const {
        const auto chosen = hn::FirstN(pixel_tag, width_);
        each_row([&](Pixel* to, const auto& texels) HWY_ATTR { put_lanes(texels(0), chosen, to, blend); });
    }

    template <typename Texels, typename Blender>
    static HWY_INLINE void move_row(Pixel* to, const Texels& texels, std::ptrdiff_t before, std::ptrdiff_t last,
                                    Blender blend) {
        // This is read first, since reading part of what was just stored would stall.
        const Pixels beneath_last = hn::LoadU(pixel_tag, to + last);
        for (std::ptrdiff_t x = 0; x < before; x += lanes) put(texels(x), hn::LoadU(pixel_tag, to + x), to + x, blend);
        put(texels(last), beneath_last, to + last, blend);
    }

    template <std::ptrdiff_t Vectors, typename Blender>
    HWY_INLINE void move_short(Blender blend) const {
        each_row([&](Pixel* to, const auto& texels)
                     HWY_ATTR { move_row(to, texels, (Vectors - 1) * lanes, width_ - lanes, blend); });
    }

    template <typename Blender>
    HWY_INLINE void move_long(Blender blend) const {
        each_row([&](Pixel* to, const auto& texels)
                     HWY_ATTR { move_row(to, texels, width_ - lanes, width_ - lanes, blend); });
    }

    BlitSource<Mirrored> source_;
    Pixel* corner_;
    std::ptrdiff_t stride_;
    std::ptrdiff_t width_;
    RowBits rows_;
};

template <typename Blender>
HWY_NOINLINE void move_pixels(const Band& band, const Command& command, RowBits rows, Blender blend) {
    if ((command.flips & Command::flip_x) != 0) return PixelMover<true>(band, command, rows).move(blend);
    PixelMover<false>(band, command, rows).move(blend);
}
