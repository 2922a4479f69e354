// Finds what shows of each command, going from front to back, so that what is hidden is never painted.

/// The stash holds this many bands' worth of pixels; any more would push the band itself out of the cache.
constexpr int stash_bands = 3;
/// Wider pictures are painted row by row, which suits the memory better.
constexpr int widest_stashed = 256;

class Occlusion {
public:
    HWY_INLINE Occlusion(const Band& band, Workspace& workspace)
        : band_(band), workspace_(workspace), width_(band.list.size.w) {
        // Rows and columns beyond the target count as covered.
        workspace.covered.resize(width_ + lanes);
        covered_ = workspace.covered.data();
        const Pixels outside = hn::Set(pixel_tag, ~rows_in_band(Box::of(0, band.top, 0, band.bottom), band.top));
        for (int x = 0; x < width_; x += lanes) hn::StoreU(outside, pixel_tag, covered_ + x);
        std::fill_n(covered_ + width_, lanes, all_rows);
    }

    /// The rows of a box in which some pixel is not covered yet.
    HWY_INLINE RowBits open_rows(Box box) const { return sweep<false>(box, WholeMask{}); }

    HWY_INLINE bool is_complete() {
        while (covered_[first_open_] == all_rows) {
            const auto is_open = hn::Ne(covered_at(first_open_), hn::Set(pixel_tag, all_rows));
            const auto lane = static_cast<int>(hn::FindFirstTrue(pixel_tag, is_open));
            first_open_ += lane < 0 ? lanes : lane;
            if (first_open_ >= width_) return true;
        }
        return false;
    }

    /// Takes in a command that is behind all those so far. Its part has no rows if nothing of it shows.
    HWY_INLINE void reveal(const Command& command, VisiblePart& part) {
        part = {&command, 0, opacity_of(band_.list, command), 0, 0};
        if (command.blend == Blend::replace) part.opacity = Opacity::opaque;
        if (command.blend == by_effect) {
            part.rows = open_rows(command.box);
        } else if (command.paint == Paint::blit && part.opacity != Opacity::opaque) {
            command.flips == 0 ? reveal_blit<false>(part) : reveal_blit<true>(part);
        } else if (command.shape == Shape::box && part.opacity == Opacity::opaque && may_hide(command)) {
            part.rows = sweep<true>(command.box, WholeMask{});
        } else {
            part.rows = open_rows(command.box);
            if (part.rows != 0 && command.paint == Paint::texture) reveal_texture(part);
        }
    }

private:
    HWY_INLINE Pixels covered_at(int x) const { return hn::LoadU(pixel_tag, covered_ + x); }
    HWY_INLINE void add_cover(int x, Pixels rows) { hn::StoreU(hn::Or(covered_at(x), rows), pixel_tag, covered_ + x); }

    /// The rows in which some of a box's pixels under a mask are open. If it `Hides`, those pixels are then covered.
    template <bool Hides, typename Mask>
    HWY_INLINE RowBits sweep(Box box, const Mask mask) const {
        RowBits* const covered = covered_;
        Pixels shown = hn::Zero(pixel_tag);
        for (Columns columns(box, band_.top); columns.any(); columns.next()) {
            const Pixels drawn = hn::And(mask.at(columns.x), columns.inside());
            const Pixels before = hn::LoadU(pixel_tag, covered + columns.x);
            shown = hn::Or(shown, hn::AndNot(before, drawn));
            if constexpr (Hides) hn::StoreU(hn::Or(before, drawn), pixel_tag, covered + columns.x);
        }
        return any_lane(shown);
    }

    template <bool MayFlip>
    HWY_INLINE void reveal_blit(VisiblePart& part) {
        const Command& command = *part.command;
        const TextureData& texture = *band_.list.textures[command.paint_index];
        const MaskWindow<MayFlip> visible(texture.visible, command, band_.top);
        if (!may_hide(command)) {
            part.rows = sweep<false>(command.box, visible);
        } else if (part.opacity == Opacity::binary) {
            part.rows = sweep<true>(command.box, visible);
        } else {
            reveal_soft(part, visible, MaskWindow<MayFlip>(texture.solid, command, band_.top));
        }
    }

    /// Only its solid pixels hide. If no others show, it gets the cheaper blend.
    template <typename Mask>
    HWY_INLINE void reveal_soft(VisiblePart& part, const Mask visible, const Mask solid) const {
        RowBits* const covered = covered_;
        Pixels shown = hn::Zero(pixel_tag);
        Pixels soft = shown;
        for (Columns columns(part.command->box, band_.top); columns.any(); columns.next()) {
            const Pixels before = hn::LoadU(pixel_tag, covered + columns.x);
            const Pixels open = hn::AndNot(before, hn::And(visible.at(columns.x), columns.inside()));
            const Pixels hiding = hn::And(solid.at(columns.x), open);
            shown = hn::Or(shown, open);
            soft = hn::Or(soft, hn::Xor(open, hiding));
            hn::StoreU(hn::Or(before, hiding), pixel_tag, covered + columns.x);
        }
        part.rows = any_lane(shown);
        if (hn::AllTrue(pixel_tag, hn::Eq(soft, hn::Zero(pixel_tag)))) part.opacity = Opacity::binary;
    }

    /// A rotated or scaled picture must be sampled to learn what it hides. So its open pixels are sampled now, once,
    /// and wait in the stash for their turn to be painted.
    HWY_NOINLINE void reveal_texture(VisiblePart& part) {
        const Command& command = *part.command;
        const int left = command.box.left / lanes * lanes;
        const int columns = (command.box.right - left + lanes - 1) / lanes * lanes;
        const std::size_t capacity =
            static_cast<std::size_t>(width_ + widest_stashed) * band_rows * stash_bands / lanes;
        const bool fits =
            command.box.width() <= widest_stashed && stash_size_ + columns / lanes * band_rows <= capacity;
        const bool is_clamped = band_.list.shadings[command.paint_index].wrap == Wrap::clamp;
        if (command.blend != Blend::alpha || !may_hide(command) || !is_clamped || !fits) return;
        // A filtered picture that is upright is painted too quickly for that to pay.
        const bool is_quick = is_upright(band_.list, command);
        if (is_quick && has_linear_source(band_.list, command) &&
            band_.list.shadings[command.paint_index].hull == no_entry)
            return;
        workspace_.stash_offsets.resize(capacity);
        workspace_.stash_pixels.resize(capacity * lanes);

        std::array<RowBits, widest_stashed + 2 * max_lanes + 1> inside;
        if (const int hull = band_.list.shadings[command.paint_index].hull; hull != no_entry) {
            const HullMask mask(band_.list.hulls[hull], command.box, band_.top);
            for (int column = 0; column < columns; column += lanes)
                hn::StoreU(mask.at(left + column), pixel_tag, &inside[column]);
        } else if (command.shape == Shape::box) {
            std::fill_n(inside.begin(), columns, 0);
            std::fill_n(inside.begin() + (command.box.left - left), command.box.width(), part.rows);
        } else {
            // Each span toggles its row's bit where it starts and ends; a running XOR then fills in between.
            std::fill_n(inside.begin(), columns + 1, 0);
            for (const Span& span : workspace_.spans.find(band_.list, command, band_.top, part.rows)) {
                inside[span.left - left] ^= RowBits{1} << (span.y - band_.top);
                inside[span.right - left] ^= RowBits{1} << (span.y - band_.top);
            }
            RowBits running = 0;
            for (RowBits& column : std::span(inside).first(columns)) column = running ^= column;
        }

        part.stash_begin = stash_size_;
        const auto keep = [&](const auto& source) HWY_ATTR { stash(source, left, std::span(inside).first(columns)); };
        if (is_quick && !has_linear_source(band_.list, command)) {
            keep(UprightSource<Filter::nearest>(band_, command));
        } else {
            with_texture_source(band_.list, command, keep);
        }
        part.stash_end = stash_size_;
        if (part.stash_end == part.stash_begin) part.rows = 0;
    }

    template <typename Source>
    HWY_INLINE void stash(Source source, int left, std::span<const RowBits> inside) {
        Pixel* const pixels = workspace_.stash_pixels.data();
        std::uint32_t* const offsets = workspace_.stash_offsets.data();
        const int top = band_.top;
        const int stride = band_.target.stride();
        const Pixels zero = hn::Zero(pixel_tag);
        std::size_t size = stash_size_;
        for (int column = 0; column < std::ssize(inside); column += lanes) {
            const int x = left + column;
            const Pixels open = hn::AndNot(covered_at(x), hn::LoadU(pixel_tag, &inside[column]));
            const RowBits rows = any_lane(open);
            if (rows == 0) continue;
            Pixels hiding = zero;
            each_row_of(source, x, top, rows, [&](int row, Pixels sampled) HWY_ATTR {
                const Pixels bit = hn::Set(pixel_tag, RowBits{1} << row);
                const Pixels colors = hn::IfThenElseZero(hn::TestBit(open, bit), sampled);
                const auto is_solid = hn::Eq(hn::ShiftRight<24>(colors), hn::Set(pixel_tag, 255));
                hiding = hn::Or(hiding, hn::IfThenElseZero(is_solid, bit));
                hn::StoreU(colors, pixel_tag, pixels + size * lanes);
                offsets[size] = row * stride + x;
                size += hn::AllTrue(pixel_tag, hn::Eq(colors, zero)) ? 0 : 1;
            });
            add_cover(x, hiding);
        }
        stash_size_ = static_cast<std::uint32_t>(size);
    }

    const Band& band_;
    Workspace& workspace_;
    int width_;
    RowBits* covered_;
    int first_open_ = 0;  ///< The columns before this one are wholly covered.
    std::uint32_t stash_size_ = 0;
};
