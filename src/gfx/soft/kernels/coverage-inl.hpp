// The coverage of smooth shapes, in strips that are one vector wide. Going down a strip, each lane stays in its column,
// so no step needs to move values between lanes.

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
        }
        strips_ = memory.strips.data();
        cells_ = memory.blocks.front().cells.data();
    }

    /// Adds a command's shape to the cells. `each_strip` must follow, to empty them.
    HWY_NOINLINE void add(const DrawList& list, const Command& command) {
        if (command.shape == Shape::smooth_disc) return add_disc(SmoothDisc(list.ellipses[command.shape_index]));
        const Polygon& polygon = list.polygons[command.shape_index];
        is_even_odd_ = polygon.is_even_odd;
        const PolygonCoverage self = *this;  // A local copy cannot be changed by the stores, so it stays in registers.
        const float top = static_cast<float>(area_.top) - margin;
        const float bottom = static_cast<float>(area_.bottom) + margin;
        for (const SmoothEdge& edge : list.smooth_edges_of(polygon)) {
            if (edge.bottom > top && edge.top < bottom) self.add_edge(edge, top, bottom);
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

    HWY_INLINE Area* cells_of(int strip, int row) const {
        return cells_ + (std::ptrdiff_t{strip} * band_rows + row) * lanes;
    }
    HWY_INLINE static void add_to(Area* cells, Pixels areas) {
        hn::Store(hn::Add(hn::Load(pixel_tag, cells), areas), pixel_tag, cells);
    }

    HWY_INLINE void add_edge(const SmoothEdge& edge, float top, float bottom) const {
        const auto origin = static_cast<float>(left_);
        const auto width = static_cast<float>(count_ * lanes);
        const float at_top = edge.left + (top - edge.left_y) * edge.run;
        const float at_bottom = edge.left + (bottom - edge.left_y) * edge.run;
        const float from = std::max(std::min(at_top, at_bottom), edge.left) - margin - origin;
        const float to = std::min(std::max(at_top, at_bottom), edge.right) + margin - origin;
        const int first = static_cast<int>(std::min(std::max(from, 0.0f), width)) / lanes;
        const int end = std::min(static_cast<int>(std::min(std::max(to + lanes, 0.0f), width + lanes)) / lanes, count_);
        // All that lies above the area adds whole columns. Over a chain of edges that cancels out, but for a step at
        // each of the chain's ends, where an edge comes down into the area.
        if (edge.top <= top) {
            const float x = std::min(std::max(edge.upper_x - origin, static_cast<float>(first * lanes)),
                                     static_cast<float>(end * lanes));
            add_step(x, edge.runs_up ? float{pixel_area} : -float{pixel_area});
        }
        if (edge.left == edge.right) return;
        const float weight = signed_pixel_area(edge) / edge.steepness;
        for (int index = first; index < end; ++index) add_piece(edge, weight, index);
    }

    /// Adds an area to the top cell of every column that is right of `x`, which counts from the first strip.
    HWY_INLINE void add_step(float x, float area) const {
        const int index = static_cast<int>(x) / lanes;
        const Floats share = clamped(columns_from(static_cast<float>(index * lanes + 1) - x), all(0), all(1));
        add_to(cells_of(index, 0), hn::Sub(biased_area(hn::Mul(share, all(area))), biased_area(all(0))));
        strips_[index].touched |= 1;
        strips_[index + 1].step += to_area(area);
    }

    /// Adds the part of an edge that is in one strip.
    HWY_INLINE void add_piece(const SmoothEdge& edge, float weight, int index) const {
        const auto x = static_cast<float>(left_ + index * lanes);
        const auto area_top = static_cast<float>(area_.top);
        const auto y_at = [&](float at) {
            return edge.left_y + (std::min(std::max(at, edge.left), edge.right) - edge.left) * edge.slope - area_top;
        };
        const auto last_row = static_cast<float>(area_.height() - 1);
        const auto row_at = [&](float y) { return static_cast<int>(std::min(std::max(y, 0.0f), last_row)); };
        const int first = row_at(std::min(y_at(x), y_at(x + lanes)) - margin);
        const int last = row_at(std::max(y_at(x), y_at(x + lanes)) + (1 + margin));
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
        const Floats per_depth = hn::Mul(hn::Min(height, one), all(weight));
        const Floats per_bend = all(weight * 0.5f);

        Pixels above = biased_area(hn::Mul(hn::Sub(from, to), all(signed_pixel_area(edge) * 0.5f)));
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
