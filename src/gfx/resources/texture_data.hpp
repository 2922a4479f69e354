#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gfx/box.hpp"
#include "gfx/surface.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {
class Image;
}

namespace parlor::detail {

/// Which alphas some pixels have.
enum class Opacity : std::uint8_t {
    opaque,       ///< Only 255.
    binary,       ///< Only 0 and 255.
    translucent,  ///< Any.
};

/// One bit for each pixel of a column, the top one lowest.
using RowBits = std::uint32_t;
inline constexpr int rows_per_word = 32;

/// One bit for each pixel, in strips of `rows_per_word` rows with a word for each column.
/// Empty strips lie above and below, and `max_lanes` empty columns on either side.
class BitMask {
public:
    explicit BitMask(Size size)
        : stride_(size.w + 2 * max_lanes), words_(static_cast<std::size_t>(stride_) * (size.h / rows_per_word + 3)) {}

    int stride() const { return stride_; }
    RowBits* strip(int index) { return words_.data() + (index + 1) * stride_ + max_lanes; }
    const RowBits* strip(int index) const { return words_.data() + (index + 1) * stride_ + max_lanes; }
    void fill(RowBits word) { std::ranges::fill(words_, word); }

private:
    int stride_;
    std::vector<RowBits> words_;
};

/// Part of one row of a texture, which is about to be written.
struct TexelRow {
    const std::uint8_t* source;  ///< RGBA bytes. They may be those of `pixels`.
    bool is_straight;            ///< Whether the source has yet to be premultiplied.
    int width;
    Pixel* pixels;
    RowBits* solid;  ///< The words of the texture's masks for those pixels, and the row's bit in each.
    RowBits* visible;
    int bit;
};

/// How many of some pixels have an alpha of 255, and how many have one that is not 0.
struct AlphaCounts {
    int solid = 0;
    int visible = 0;
};

/// Writes a row, and returns by how much the texture's counts grow.
using ImportRow = AlphaCounts (*)(const TexelRow& row);

/// A texture's pixels on a GPU.
class DeviceCopy {
public:
    DeviceCopy() = default;
    DeviceCopy(const DeviceCopy&) = delete;
    DeviceCopy& operator=(const DeviceCopy&) = delete;
    virtual ~DeviceCopy() = default;

    /// Does nothing if the device has been lost.
    virtual void download(Surface& pixels) = 0;
};

/// How a texture stands with the GPU. A copy of the texture starts with none of this.
struct DeviceLink {
    DeviceLink() = default;
    DeviceLink(const DeviceLink& /*other*/) {}
    DeviceLink& operator=(const DeviceLink&) = delete;

    std::unique_ptr<DeviceCopy> copy;
    Box unsent{};           ///< What has been written since it was uploaded.
    bool is_ahead = false;  ///< The GPU has drawn to it since it was downloaded.
};

/// A texture's pixels, and what is known of their alphas, so that a back end can skip those that do not show.
struct TextureData {
    TextureData(const Image& image, const TextureOptions& made_with);
    /// Takes premultiplied pixels.
    TextureData(Surface picture, const TextureOptions& made_with);
    /// A transparent target.
    TextureData(Size size, const TextureOptions& made_with);

    /// The image must fit, and `pixels` be current.
    void write(const Image& image, Vec2i at);
    /// Takes every pixel to be translucent, which is always safe: before it is drawn to.
    void forget_alphas();
    /// `pixels`, with all that a GPU has drawn.
    const Surface& current_pixels();

    Surface pixels;
    TextureOptions options;
    /// How a back end reads it: `nearest` or `linear`. Mipmaps are textures of their own.
    Filter filter = options.filter == Filter::nearest ? Filter::nearest : Filter::linear;
    BitMask solid;    ///< Where alpha is 255.
    BitMask visible;  ///< Where alpha is not 0.
    Opacity opacity = Opacity::translucent;
    int solid_count = 0;
    int visible_count = 0;
    bool is_target = false;
    Box content{};  ///< All that is outside this is transparent black.
    mutable DeviceLink device;

private:
    /// Writes an area from rows that are `stride` pixels apart, and brings what is known of alphas up to date.
    void import_area(Recti area, const void* source, int stride, bool is_straight);
};

}  // namespace parlor::detail
