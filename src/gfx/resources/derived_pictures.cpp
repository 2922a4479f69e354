#include "gfx/resources/derived_pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace parlor::detail {
namespace {

using ChannelSums = std::array<std::uint64_t, 4>;

/// Calls `visit(index, weight)` for each of `from` pixels that lies under one of `to` pixels. The weights add up to
/// `from`.
template <typename Visit>
void each_under(int pixel, int from, int to, const Visit& visit) {
    const int start = pixel * from;
    for (int index = start / to; index * to < start + from; ++index)
        visit(index, std::min((index + 1) * to, start + from) - std::max(index * to, start));
}

/// Mixes premultiplied colours, so that a fade to transparent does not darken.
/// Gives the colours of a gradient. It is quickest if their positions rise.
class GradientReader {
public:
    explicit GradientReader(std::span<const GradientStop> stops) : stops_(stops) {}

    Pixel at(double position) {
        if (!(position >= start_ && position < end_)) seek(position);
        if (std::isinf(end_ - start_)) return plain_;
        const double share = (position - start_) / (end_ - start_);
        Pixel result = 0;
        for (std::size_t i = 0; i < 4; ++i)
            result |= static_cast<Pixel>(truncated_level(from_[i] * (1 - share) + to_[i] * share + 0.5)) << 8 * i;
        return result;
    }

private:
    static int truncated_level(double level) { return static_cast<int>(level); }

    void seek(double position) {
        const auto after = std::ranges::upper_bound(stops_, position, {},
                                                    [](const GradientStop& stop) -> double { return stop.position; });
        start_ = after != stops_.begin() ? after[-1].position : -HUGE_VAL;
        end_ = after != stops_.end() ? after->position : HUGE_VAL;
        plain_ = premultiply((after != stops_.begin() ? after[-1] : *after).color);
        const Pixel next = after != stops_.end() ? premultiply(after->color) : plain_;
        for (std::size_t i = 0; i < 4; ++i) {
            from_[i] = plain_ >> 8 * i & 255;
            to_[i] = next >> 8 * i & 255;
        }
    }

    std::span<const GradientStop> stops_;
    // The stops on either side of the last position.
    double start_ = 0;
    double end_ = 0;
    Pixel plain_ = 0;
    std::array<double, 4> from_{};
    std::array<double, 4> to_{};
};

}  // namespace

Surface shrunk_copy(const Surface& pixels, Recti source, Size size) {
    Surface result(size);
    const std::uint64_t total = std::uint64_t{1} * source.w * source.h;
    std::vector<std::uint32_t> column_sums(4 * static_cast<std::size_t>(source.w));
    for (int y = 0; y < size.h; ++y) {
        std::ranges::fill(column_sums, 0);
        each_under(y, source.h, size.h, [&](int row, std::uint32_t weight) {
            const auto* levels = reinterpret_cast<const std::uint8_t*>(pixels.row(source.y + row) + source.x);
            for (std::size_t i = 0; i < column_sums.size(); ++i) column_sums[i] += levels[i] * weight;
        });
        for (int x = 0; x < size.w; ++x) {
            ChannelSums sums{};
            each_under(x, source.w, size.w, [&](std::size_t column, std::uint64_t weight) {
                for (std::size_t i = 0; i < 4; ++i) sums[i] += column_sums[4 * column + i] * weight;
            });
            Pixel mean = 0;
            for (std::size_t i = 0; i < 4; ++i) mean |= static_cast<Pixel>((sums[i] + total / 2) / total) << 8 * i;
            result.row(y)[x] = mean;
        }
    }
    return result;
}

Surface outline_of(const Surface& pixels, Recti source, int width, bool is_soft) {
    const auto alpha_at = [&](int x, int y) {
        const Pixel pixel = Recti::of(source.size()).contains({x, y}) ? pixels.row(source.y + y)[source.x + x] : 0;
        return is_soft || pixel == 0 ? static_cast<int>(pixel >> 24) : 255;
    };
    const auto least_beside = [&](int x, int y) {
        return std::min({alpha_at(x - 1, y), alpha_at(x + 1, y), alpha_at(x, y - 1), alpha_at(x, y + 1)});
    };
    // A cone is stamped round each pixel on the edge of what shows. A fainter pixel's lies lower, and so is narrower.
    const int side = 2 * width + 1;
    std::vector<int> cone;
    for (int y = -width; y <= width; ++y) {
        for (int x = -width; x <= width; ++x) {
            const double room = width - std::sqrt(x * x + y * y);
            cone.push_back(is_soft || room >= 0 ? static_cast<int>(room * 255) : -255);
        }
    }
    Surface ring({source.w + 2 * width, source.h + 2 * width});
    for (int y = 0; y < source.h; ++y) {
        for (int x = 0; x < source.w; ++x) {
            const int alpha = alpha_at(x, y);
            for (int row = 0; row < side && alpha > least_beside(x, y); ++row) {
                Pixel* const levels = ring.row(y + row) + x;
                for (int column = 0; column < side; ++column)
                    levels[column] =
                        std::max<Pixel>(levels[column], std::clamp(cone[row * side + column] + alpha, 0, 255));
            }
        }
    }
    for (int y = 0; y < ring.size().h; ++y) {
        for (int x = 0; x < ring.size().w; ++x) {
            // A soft ring goes on under the sprite's edge, or the background would show between the two.
            const bool is_hidden =
                alpha_at(x - width, y - width) == 255 && (!is_soft || least_beside(x - width, y - width) == 255);
            ring.row(y)[x] = is_hidden ? 0 : ring.row(y)[x] * 0x01010101;
        }
    }
    return ring;
}

Surface gradient_row(std::span<const GradientStop> stops) {
    Surface row({gradient_texels, 1});
    GradientReader colors(stops);
    for (int x = 0; x < gradient_texels; ++x) row.row(0)[x] = colors.at(x / (gradient_texels - 1.0));
    return row;
}

Surface gradient_disc(std::span<const GradientStop> stops) {
    constexpr int side = gradient_texels / 4;
    constexpr double radius = (side - 1) / 2.0;
    Surface disc({side, side});
    GradientReader colors(stops);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double distance = std::sqrt((x - radius) * (x - radius) + (y - radius) * (y - radius));
            disc.row(y)[x] = colors.at(std::min(distance / radius, 1.0));
        }
    }
    return disc;
}

}  // namespace parlor::detail
