// Undoes what a packer did to a picture.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "assets/atlas/atlas.hpp"
#include "core/fail.hpp"

namespace parlor {
namespace {

void undo_premultiplying(Image& image) {
    for (Color& pixel : image.pixels()) {
        if (pixel.a == 0 || pixel.a == 255) continue;
        const auto straight = [&](int channel) {
            return static_cast<std::uint8_t>(std::min((channel * 255 + pixel.a / 2) / pixel.a, 255));
        };
        pixel = {straight(pixel.r), straight(pixel.g), straight(pixel.b), pixel.a};
    }
}

/// The pixels of a page's region whose centres are in some triangle. The rest may belong to the pictures that were
/// packed beside a polygon. `place` is where the region lies on the page.
Image inside_triangles(const Image& image, Vec2 place, std::span<const Vec2> corners) {
    Image result(image.width(), image.height());
    const auto width = static_cast<double>(image.width());
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        for (int y = 0; y < image.height(); ++y) {
            const double middle = y + 0.5;
            double left = std::numeric_limits<double>::infinity();
            double right = -left;
            for (int edge = 0; edge < 3; ++edge) {
                const Vec2 from = corners[edge] - place;
                const Vec2 to = corners[(edge + 1) % 3] - place;
                if ((from.y < middle) == (to.y < middle)) continue;
                const double x = from.x + (middle - from.y) * (double{to.x} - from.x) / (double{to.y} - from.y);
                left = std::min(left, x);
                right = std::max(right, x);
            }
            const auto begin = static_cast<int>(std::clamp(std::ceil(left - 0.5), 0.0, width));
            const auto end = static_cast<int>(std::clamp(std::floor(right + 0.5), 0.0, width));
            if (begin >= end) continue;
            const int first = y * image.width() + begin;
            std::ranges::copy(image.pixels().subspan(first, end - begin), result.pixels().begin() + first);
        }
    }
    return result;
}

}  // namespace

Image AtlasData::picture(int frame) const {
    if (frame < 0 || frame >= std::ssize(frames)) fail("there is no frame {}; the atlas has {}", frame, frames.size());
    const AtlasFrame& packed = frames[frame];
    if (packed.page < 0 || packed.page >= std::ssize(pages) || !pages[packed.page].pixels)
        fail("frame {} of the AtlasData is on page {}, which it lacks", frame, packed.page);

    Image image = pages[packed.page].pixels->cropped(packed.region);
    if (!packed.triangles.empty()) image = inside_triangles(image, packed.region.position(), packed.triangles);
    if (pages[packed.page].is_premultiplied) undo_premultiplying(image);
    if (packed.quarter_turns != 0) image = image.turned(-packed.quarter_turns);
    if (image.size() != packed.size)
        image = image.cropped({-packed.offset.x, -packed.offset.y, packed.size.w, packed.size.h});
    return image;
}

atlas::DistinctFrames::DistinctFrames(const AtlasData& data) {
    std::map<std::array<int, 11>, int> pictures;
    for (int index = 0; index < std::ssize(data.frames); ++index) {
        const AtlasFrame& frame = data.frames[index];
        // A sheet tells by a sprite's place which frame's slices to give, so with slices each frame needs its own.
        const bool is_shared = data.info.slices.empty() && frame.triangles.empty();
        const auto [found, is_new] = pictures.try_emplace(
            {frame.page, frame.region.x, frame.region.y, frame.region.w, frame.region.h, frame.quarter_turns,
             frame.offset.x, frame.offset.y, frame.size.w, frame.size.h, is_shared ? -1 : index},
            static_cast<int>(frames.size()));
        if (is_new) frames.push_back(index);
        picture_of_frame.push_back(found->second);
    }
}

}  // namespace parlor
