// giflib's own quantiser keeps five bits of each channel, which bands gradients and shifts the colours of pixel art.
// This one splits the group of colours with the largest error until there are enough, in whole numbers throughout.
#include "image/codecs/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor {
namespace {

using Rgb = std::array<int, 3>;

struct Shade {
    Rgb rgb;
    std::int64_t weight;
    std::size_t place;  ///< Among the distinct colours, in order.
};

struct Group {
    explicit Group(std::span<Shade> members) : shades(members) {
        std::int64_t total = 0;
        for (const Shade& shade : shades) total += shade.weight;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::int64_t sum = 0;
            for (const Shade& shade : shades) sum += shade.weight * shade.rgb[channel];
            mean[channel] = static_cast<int>((sum + total / 2) / total);
            std::int64_t squares = 0;
            for (const Shade& shade : shades) {
                squares += shade.weight * (shade.rgb[channel] - mean[channel]) * (shade.rgb[channel] - mean[channel]);
            }
            if (squares > error) widest = channel;
            error = std::max(error, squares);
        }
    }

    std::span<Shade> shades;
    Rgb mean{};
    std::size_t widest = 0;
    std::int64_t error = 0;  ///< Along the widest channel.
};

std::uint32_t key_of(Color color) { return color.r << 16 | color.g << 8 | color.b; }

std::vector<Group> split(std::span<Shade> shades, int limit) {
    std::vector<Group> groups{Group(shades)};
    while (std::ssize(groups) < limit) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        if (worst.error == 0) break;
        const auto level = [&](const Shade& shade) { return shade.rgb[worst.widest]; };
        // The rounded mean may be the highest level, and both halves need a member.
        const int border = std::min(worst.mean[worst.widest], level(std::ranges::max(worst.shades, {}, level)) - 1);
        const auto high = std::ranges::partition(worst.shades, [&](const Shade& s) { return level(s) <= border; });
        worst = Group(worst.shades.first(worst.shades.size() - high.size()));
        groups.emplace_back(high);
    }
    return groups;
}

}  // namespace

IndexedPixels choose_palette(std::span<const Color> pixels, int limit) {
    if (pixels.empty()) return {};
    std::vector<std::uint32_t> keys(pixels.size());
    std::ranges::transform(pixels, keys.begin(), key_of);
    std::ranges::sort(keys);

    std::vector<Shade> shades;
    for (auto first = keys.begin(); first != keys.end();) {
        const auto last = std::upper_bound(first, keys.end(), *first);
        const int key = static_cast<int>(*first);
        // The root keeps a large background from crowding out small, bright things.
        const auto weight = static_cast<std::int64_t>(std::sqrt(static_cast<double>(last - first)));
        shades.push_back({{key >> 16, key >> 8 & 255, key & 255}, weight, shades.size()});
        first = last;
    }
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

    IndexedPixels result;
    std::vector<std::uint8_t> index_of(keys.size());
    for (const Group& group : split(shades, limit)) {
        for (const Shade& shade : group.shades)
            index_of[shade.place] = static_cast<std::uint8_t>(result.palette.size());
        const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(group.mean[i]); };
        result.palette.push_back({channel(0), channel(1), channel(2)});
    }
    result.indices.resize(pixels.size());
    std::ranges::transform(pixels, result.indices.begin(), [&](Color pixel) {
        return index_of[std::ranges::lower_bound(keys, key_of(pixel)) - keys.begin()];
    });
    return result;
}

}  // namespace parlor
