#include "platform/frame_scaler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor {
namespace {

std::uint32_t with_red_and_blue_swapped(std::uint32_t pixel) {
    return (pixel & 0xff00ff00) | std::rotl(pixel & 0xff00ff, 16);
}

/// Mixes two channels at a time.
std::uint32_t mixed_pixel(std::uint32_t from, std::uint32_t to, std::uint32_t share) {
    const auto halves = [&](int shift) {
        return ((from >> shift & 0xff00ff) * (256 - share) + (to >> shift & 0xff00ff) * share + 0x800080) & 0xff00ff00;
    };
    return halves(0) >> 8 | halves(8);
}

/// Does what `mixed_pixel` does for a row, in the form that compilers turn into vectors.
void mix_rows(const std::uint32_t* from, const std::uint32_t* to, std::uint32_t share, int width,
              std::uint32_t* result) {
    const auto* upper = reinterpret_cast<const std::uint8_t*>(from);
    const auto* lower = reinterpret_cast<const std::uint8_t*>(to);
    auto* bytes = reinterpret_cast<std::uint8_t*>(result);
    const auto lower_share = static_cast<std::uint16_t>(share);
    const auto upper_share = static_cast<std::uint16_t>(256 - share);
    for (int i = 0; i < 4 * width; ++i)
        bytes[i] = static_cast<std::uint8_t>(
            static_cast<std::uint16_t>(upper[i] * upper_share + lower[i] * lower_share + 128) >> 8);
}

}  // namespace

FrameScaler::Tap FrameScaler::tap_of(int index, int length, int frame_length, bool is_filtered, int magnification) {
    // The pixel's centre, in 256ths of a pixel of the magnified frame.
    const std::int64_t magnified = std::int64_t{frame_length} * magnification;
    const std::int64_t center = (2 * std::int64_t{index} + 1) * magnified * 128 / length;
    if (!is_filtered) return {static_cast<int>(center / 256 / magnification)};
    const std::int64_t start = std::clamp<std::int64_t>(center - 128, 0, (magnified - 1) * 256);
    const bool is_on_an_edge = start / 256 % magnification == magnification - 1;
    return {static_cast<int>(start / 256 / magnification), is_on_an_edge ? static_cast<std::uint32_t>(start % 256) : 0};
}

const std::uint32_t* FrameScaler::scaled_row(const Frame& frame, int y) {
    std::uint32_t* const row = rows_[y % 2].data();
    if (std::exchange(row_numbers_[y % 2], y) == y) return row;
    const std::uint32_t* const source = frame.pixels + std::ptrdiff_t{y} * frame.stride;
    const bool is_unscaled = std::ssize(columns_) == frame.size.w;
    std::uint32_t* const swapped = is_unscaled ? row : swapped_.data();
    std::transform(source, source + frame.size.w, swapped,
                   [](std::uint32_t pixel) { return with_red_and_blue_swapped(pixel); });
    if (is_unscaled) return row;

    std::ranges::transform(columns_, row, [swapped](Tap tap) { return swapped[tap.first]; });
    for (const int x : mixed_columns_) row[x] = mixed_pixel(row[x], swapped[columns_[x].first + 1], columns_[x].share);
    return row;
}

void FrameScaler::scale(const Frame& frame, Sampling sampling, const Output& output) {
    const auto [width, height] = output.size;
    columns_.resize(width);
    mixed_columns_.clear();
    for (int x = 0; x < width; ++x) {
        columns_[x] = tap_of(x, width, frame.size.w, sampling.is_filtered, sampling.magnification.x);
        if (columns_[x].share != 0) mixed_columns_.push_back(x);
    }
    swapped_.resize(frame.size.w);
    for (std::vector<std::uint32_t>& row : rows_) row.resize(width);
    row_numbers_ = {-1, -1};

    for (int y = 0; y < height; ++y) {
        const Tap tap = tap_of(y, height, frame.size.h, sampling.is_filtered, sampling.magnification.y);
        std::uint32_t* const result = output.pixels + y * output.stride;
        const std::uint32_t* const upper = scaled_row(frame, tap.first);
        if (tap.share == 0) {
            std::copy_n(upper, width, result);
        } else {
            mix_rows(upper, scaled_row(frame, tap.first + 1), tap.share, width, result);
        }
    }
}

}  // namespace parlor
