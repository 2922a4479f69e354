// The coverage of smooth shapes, in strips that are one vector wide. Going down a strip, each lane stays in its column,
// so no step needs to move values between lanes.

constexpr int lane_bits = std::countr_zero(unsigned{lanes});

HWY_INLINE Floats all(float value) { return hn::Set(float_tag, value); }
HWY_INLINE Floats clamped(Floats value, Floats low, Floats high) { return hn::Min(hn::Max(value, low), high); }
HWY_INLINE Floats columns_from(float left) { return hn::Add(hn::Iota(float_tag, 0), all(left)); }
/// Does `to_area`, but leaves in the bias, which a difference cancels.
HWY_INLINE Pixels biased_area(Floats area) { return hn::BitCast(pixel_tag, hn::Add(area, all(rounding_bias))); }

/// Puts the low half of each lane in both of its halves.
HWY_INLINE Factors as_factors(Pixels coverage) {
    alignas(16) static constexpr std::uint8_t low_halves[16] = {0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13};
    return hn::BitCast(FactorTag(),
                       hn::TableLookupBytes(bytes(coverage), hn::LoadDup128(ByteTag<Pixels>(), low_halves)));
}

/// A smooth disc's coverage of an area that is at most a band high, by the steps of `SmoothDisc::coverage_at`.
class DiscCoverage {
public:
    HWY_INLINE DiscCoverage(const SmoothDisc& disc, Box area) : disc_(disc), area_(area) {
        for (int row = 0; row < band_rows; row += lanes) {
            const Floats offset = hn::Sub(columns_from(static_cast<float>(area.top + row)), all(disc.center.y));
            const Floats down = hn::Max(hn::Abs(offset), all(SmoothDisc::least_offset));
            hn::Store(down, float_tag, &down_[row]);
            hn::Store(hn::Mul(down, all(0.5f)), float_tag, &half_down_[row]);
            hn::Store(hn::Mul(hn::Mul(down, down), all(0.5f)), float_tag, &half_squared_[row]);
            hn::Store(hn::Div(all(1), down), float_tag, &per_down_[row]);
        }
    }

    /// Gives `take` the biased area that is covered in each of some rows of the strip that starts at `x`.
    template <typename Take>
    HWY_INLINE void each_row(int x, int top, int bottom, const Take& take) const {
        const Floats half = all(0.5f);
        const Floats offset = hn::Sub(columns_from(static_cast<float>(x)), all(disc_.center.x));
        const Floats across = hn::Max(hn::Abs(offset), all(SmoothDisc::least_offset));
        const Floats half_across = hn::Mul(across, half);
        const Floats rest = hn::Mul(hn::Sub(all(disc_.squared_radius), hn::Mul(across, across)), half);
        const Floats per_across = hn::Div(all(full_coverage), across);
        const Floats bend = all(disc_.bend);
        for (std::ptrdiff_t row = top - area_.top, end = bottom - area_.top; row < end; ++row) {
            const Floats room = hn::Sub(rest, all(half_squared_[row]));
            const Floats depth = hn::Sub(hn::Sub(room, all(SmoothDisc::sag)), hn::Mul(hn::Mul(room, room), bend));
            const Floats reach = hn::Max(hn::Sub(hn::Add(half_across, all(half_down_[row])), hn::Abs(depth)), all(0));
            const Floats tip = hn::Min(reach, hn::Min(across, all(down_[row])));
            const Floats corner =
                hn::Mul(hn::Mul(tip, hn::Mul(per_across, all(per_down_[row]))), hn::Sub(reach, hn::Mul(tip, half)));
            take(biased_area(hn::IfThenElse(hn::Gt(depth, all(0)), hn::Sub(all(full_coverage), corner), corner)));
        }
    }

    /// Works as `PolygonCoverage::each_strip` does, but its strips start at the area's left side.
    template <typename Visit>
    HWY_INLINE void each_strip(const Visit& visit) const {
        const float reach = std::sqrt(disc_.squared_radius) + 1;
        for (int x = area_.left; x < area_.right; x += lanes) {
            const float gap = std::max(
                std::abs(static_cast<float>(x) + (lanes - 1) * 0.5f - disc_.center.x) - (lanes - 1) * 0.5f, 0.0f);
            const float half_chord = std::sqrt(std::max(reach * reach - gap * gap, 0.0f));
            const int top = std::max<int>(static_cast<int>(std::floor(disc_.center.y - half_chord)) + 1, area_.top);
            const int bottom = std::min<int>(static_cast<int>(disc_.center.y + half_chord + 1), area_.bottom);
            if (top >= bottom) continue;
            const auto is_inside = hn::FirstN(pixel_tag, area_.right - x);
            visit(x, top, [&](const auto& take) HWY_ATTR {
                each_row(x, top, bottom,
                         [&](Pixels area) HWY_ATTR { take(as_factors(hn::IfThenElseZero(is_inside, area))); });
            });
        }
    }

private:
    SmoothDisc disc_;
    Box area_;
    // The fields of `SmoothDisc::Row`, for each row.
    HWY_ALIGN std::array<float, band_rows> down_;
    HWY_ALIGN std::array<float, band_rows> half_down_;
    HWY_ALIGN std::array<float, band_rows> half_squared_;
    HWY_ALIGN std::array<float, band_rows> per_down_;
};

/// A smooth polygon's coverage of an area that is at most a band high, by the steps of `area_below`.
class PolygonCoverage {
public:
    HWY_INLINE PolygonCoverage(Box area, CoverageCells& memory)
        : area_(area), left_(area.left / lanes * lanes), count_((area.right - left_ + lanes - 1) / lanes) {
        // A step at the area's right end lands in one more strip.
        if (std::ssize(memory.strips) < count_ + 2) {
            memory.strips.resize(count_ + 2);
            memory.blocks.resize(memory.strips.size() * lanes);
            memory.pieces.resize(memory.strips.size() * batch_size + lanes);
        }
        pieces_ = memory.pieces.data();
        strips_ = memory.strips.data();
        cells_ = memory.blocks.front().cells.data();
    }

    /// Adds a command's shape to the cells. `each_strip` must follow, to empty them.
    HWY_NOINLINE void add(const DrawList& list, const Command& command) {
        if (command.shape == Shape::smooth_disc) return add_disc(SmoothDisc(list.ellipses[command.shape_index]));
        const Polygon& polygon = list.polygons[command.shape_index];
        is_even_odd_ = polygon.is_even_odd;
        // Edges are cut into pieces in one loop, and those are added in another, so that no branch waits for a float.
        const PolygonCoverage self = *this;  // A local copy cannot be changed by the stores, so it stays in registers.
        const float top = static_cast<float>(area_.top) - margin;
        const float bottom = static_cast<float>(area_.bottom) + margin;
        for (std::span<const SmoothEdge> edges = list.smooth_edges_of(polygon); !edges.empty();) {
            std::array<const SmoothEdge*, batch_size> near;
            std::uint32_t count = 0;
            const std::size_t taken = std::min(edges.size(), batch_size);
            for (const SmoothEdge& edge : edges.first(taken)) {
                near[count] = &edge;
                count += static_cast<std::uint32_t>(edge.bottom > top) & static_cast<std::uint32_t>(edge.top < bottom);
            }
            edges = edges.subspan(taken);
            Piece* end = pieces_;
            for (std::uint32_t index = 0; index < count; ++index) end = self.cut(*near[index], index, top, bottom, end);
            for (const Piece piece : std::span(pieces_, end))
                self.add_piece(*near[piece >> 10 & (batch_size - 1)], piece);
        }
    }

    /// Calls `visit(x, first_row, each_row)` for each strip that has anything in it. `each_row` takes a function, and
    /// gives it the coverage of one row after another, from the first row on. It must be called once.
    template <typename Visit>
    HWY_INLINE void each_strip(const Visit& visit) const {
        const Pixels zero = hn::Zero(pixel_tag);
        const int height = area_.height();
        const bool is_even_odd = is_even_odd_;
        Area from_above = 0;
        for (int index = 0; index < count_; ++index) {
            const auto [touched, step] = std::exchange(strips_[index], {});
            from_above += step;
            if ((touched | from_above) == 0) continue;
            const int x = left_ + index * lanes;
            const int first = from_above != 0 ? 0 : std::countr_zero(touched);
            const int end = static_cast<int>(std::bit_width(touched));
            const auto is_inside =
                hn::AndNot(hn::FirstN(pixel_tag, std::max(area_.left - x, 0)), hn::FirstN(pixel_tag, area_.right - x));
            const Pixels most = hn::IfThenElseZero(is_inside, hn::Set(pixel_tag, full_coverage));
            const auto coverage_of = [&](Pixels sum) HWY_ATTR {
                Ints area = hn::BitCast(int_tag, sum);
                if (is_even_odd) area = hn::ShiftRight<16>(hn::ShiftLeft<16>(area));
                return as_factors(hn::Min(hn::BitCast(pixel_tag, hn::Abs(area)), most));
            };
            visit(x, area_.top + first, [&](const auto& take) HWY_ATTR {
                Pixels sum = hn::Set(pixel_tag, from_above);
                Area* const last = cells_of(index, end);
                for (Area* cells = cells_of(index, first); cells != last; cells += lanes) {
                    sum = hn::Add(sum, hn::Load(pixel_tag, cells));
                    hn::Store(zero, pixel_tag, cells);
                    take(coverage_of(sum));
                }
                if (end == height || hn::AllTrue(pixel_tag, hn::Eq(sum, zero))) return;
                const Factors rest = coverage_of(sum);
                for (int row = end; row < height; ++row) take(rest);
            });
        }
        strips_[count_] = strips_[count_ + 1] = {};
        hn::Store(zero, pixel_tag, cells_of(count_, 0));
    }

private:
    /// Rows and columns are chosen with this much to spare, which is more than rounding can move an edge.
    static constexpr float margin = 1.0f / 64;
    /// So many edges are cut at a time.
    static constexpr std::size_t batch_size = 32;

    /// The part of an edge that is in one strip. From the lowest, 5 bits each hold its first row, its last row and its
    /// edge's place in the batch. The other bits hold its strip.
    using Piece = std::uint32_t;

    HWY_INLINE Area* cells_of(int strip, int row) const {
        return cells_ + (std::ptrdiff_t{strip} * band_rows + row) * lanes;
    }
    HWY_INLINE static void add_to(Area* cells, Pixels areas) {
        hn::Store(hn::Add(hn::Load(pixel_tag, cells), areas), pixel_tag, cells);
    }

    /// Writes the pieces of an edge that reaches the area's rows, and returns their end.
    HWY_INLINE Piece* cut(const SmoothEdge& edge, std::uint32_t index, float top, float bottom, Piece* pieces) const {
        const float origin = edge.left - static_cast<float>(left_);
        const float at_top = (top - edge.left_y) * edge.run;
        const float at_bottom = (bottom - edge.left_y) * edge.run;
        const float width = edge.right - edge.left;
        const auto strip_at = [&](float x) { return std::clamp(static_cast<int>(x) >> lane_bits, 0, count_); };
        const int first = strip_at(std::max(std::min(at_top, at_bottom), 0.0f) + (origin - margin));
        const int end = strip_at(std::min(std::max(at_top, at_bottom), width) + (origin + margin + lanes));

        // All that lies above the area adds whole columns. Over a chain of edges that cancels out, but for a step at
        // each of the chain's ends, where an edge comes down into the area.
        const int step_x =
            std::clamp(edge.upper_x - left_ * subpixels, first * lanes * subpixels, end * lanes * subpixels);
        add_step(step_x, edge.step & -static_cast<int>(edge.top <= top));

        const auto rows_at = [&](Floats y) HWY_ATTR {
            return hn::And(biased_area(clamped(y, all(0), all(static_cast<float>(area_.height() - 1)))),
                           hn::Set(pixel_tag, 31));
        };
        const auto y_at = [&](Floats x) HWY_ATTR { return hn::Mul(clamped(x, all(0), all(width)), all(edge.slope)); };
        const float left_y = edge.left_y - static_cast<float>(area_.top);
        const int count = (end - first) & -static_cast<int>(width > 0);
        int done = 0;
        do {
            const Ints strips = hn::Iota(int_tag, first + done);
            const Floats x = hn::Sub(hn::ConvertTo(float_tag, hn::ShiftLeft<lane_bits>(strips)), all(origin));
            const Floats entry = y_at(x);
            const Floats exit = y_at(hn::Add(x, all(lanes)));
            const Pixels upper = rows_at(hn::Add(hn::Min(entry, exit), all(left_y - (0.5f + margin))));
            const Pixels lower = rows_at(hn::Add(hn::Max(entry, exit), all(left_y + (0.5f + margin))));
            const Pixels place =
                hn::Or(hn::ShiftLeft<15>(hn::BitCast(pixel_tag, strips)), hn::Set(pixel_tag, index << 10));
            hn::StoreU(hn::Or3(upper, hn::ShiftLeft<5>(lower), place), pixel_tag, pieces + done);
            done += lanes;
        } while (done < count);
        return pieces + count;
    }

    /// Adds a whole pixel's area, times `sign`, to the top cell of every column that is right of `x`. That is in
    /// subpixels from the first strip.
    HWY_INLINE void add_step(int x, int sign) const {
        constexpr int strip_width = lanes * subpixels;
        const int strip = static_cast<int>(static_cast<unsigned>(x) / strip_width);
        const Ints past = hn::Add(hn::ShiftLeft<8>(hn::Iota(int_tag, 1)), hn::Set(int_tag, -(x & (strip_width - 1))));
        const Ints share = clamp_from_zero(past, hn::Set(int_tag, subpixels));
        add_to(cells_of(strip, 0),
               hn::BitCast(pixel_tag, hn::Mul(share, hn::Set(int_tag, sign * int{pixel_area / subpixels}))));
        strips_[strip].touched |= sign & 1;
        strips_[strip + 1].step += sign * pixel_area;
    }

    HWY_INLINE void add_piece(const SmoothEdge& edge, Piece piece) const {
        const auto first = static_cast<int>(piece & 31);
        const auto last = static_cast<int>(piece >> 5 & 31);
        const auto index = static_cast<int>(piece >> 15);
        const auto x = static_cast<float>(left_ + index * lanes);
        strips_[index].touched |= all_rows << first & all_rows >> (band_rows - 1 - last);

        const Floats half = all(0.5f);
        const Floats one = all(1);
        const Floats from = clamped(columns_from(x), all(edge.left), all(edge.right));
        const Floats to = clamped(columns_from(x + 1), all(edge.left), all(edge.right));
        const Floats middle = hn::Add(
            all(edge.left_y), hn::Mul(hn::Sub(hn::Mul(hn::Add(from, to), half), all(edge.left)), all(edge.slope)));
        const Floats height = hn::Mul(hn::Sub(to, from), all(edge.steepness));
        const Floats reach = hn::Mul(hn::Add(height, one), half);
        const Floats straight = hn::Mul(hn::Abs(hn::Sub(height, one)), half);
        const Floats per_depth = hn::Mul(hn::Min(height, one), all(edge.weight));
        const Floats per_bend = hn::Mul(all(edge.weight), half);

        Pixels above = biased_area(hn::Mul(hn::Sub(from, to), all(edge.half_area)));
        Floats y = all(static_cast<float>(area_.top + first) + 0.5f);
        Area* const end = cells_of(index, last + 1);
        for (Area* cells = cells_of(index, first); cells != end; cells += lanes, y = hn::Add(y, one)) {
            const Floats depth = clamped(hn::Sub(y, middle), hn::Neg(reach), reach);
            const Floats bend = hn::Sub(depth, clamped(depth, hn::Neg(straight), straight));
            const Pixels area =
                biased_area(hn::Sub(hn::Mul(depth, per_depth), hn::Mul(hn::Mul(bend, hn::Abs(bend)), per_bend)));
            add_to(cells, hn::Sub(area, above));
            above = area;
        }
    }

    HWY_NOINLINE void add_disc(const SmoothDisc& disc) const {
        const DiscCoverage coverage(disc, area_);
        for (int index = 0; index < count_; ++index) {
            strips_[index].touched = all_rows >> (band_rows - area_.height());
            Area* cells = cells_of(index, 0);
            Pixels above = biased_area(all(0));
            coverage.each_row(left_ + index * lanes, area_.top, area_.bottom, [&](Pixels area) HWY_ATTR {
                hn::Store(hn::Sub(area, std::exchange(above, area)), pixel_tag, std::exchange(cells, cells + lanes));
            });
        }
    }

    Box area_;
    int left_;  ///< Of the first strip.
    int count_;
    CoverageCells::Strip* strips_;
    Area* cells_;
    Piece* pieces_;
    bool is_even_odd_ = false;
};

/// Does `FindCoverage`.
Box find_smooth_coverage(const DrawList& list, const Command& command, Box area, CoverageCells& cells,
                         Surface& levels) {
    PolygonCoverage coverage(area, cells);
    coverage.add(list, command);
    const Shorts white = hn::Set(ShortTag<Pixels>(), 255);
    int left = area.right;
    int right = area.left;
    coverage.each_strip([&](int x, int y, const auto& each_row) HWY_ATTR {
        for (int column = left == area.right ? x : right; column <= x; column += lanes) {
            for (int row = area.top; row < area.bottom; ++row)
                hn::Store(hn::Zero(pixel_tag), pixel_tag, levels.row(row) + column);
        }
        left = std::min(left, x);
        right = x + lanes;
        each_row([&](Factors share) HWY_ATTR {
            hn::Store(join(scaled(white, share), scaled(white, share)), pixel_tag, levels.row(y++) + x);
        });
    });
    return area.narrowed(left, area.top, right, area.bottom);
}
