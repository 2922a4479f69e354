#include "parlor/image/atlas_builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/fail.hpp"
#include "image/packing.hpp"

namespace parlor {
namespace {

/// Pastes an image, and repeats its edge pixels once around it so that filtering never reaches a neighbour.
void paste_extruded(Image& page, const Image& image, Vec2i at) {
    page.paste(image, at);
    const int w = image.width();
    const int h = image.height();
    const auto nearest = [&](int x, int y) {
        return image.get(std::clamp(x - at.x, 0, w - 1), std::clamp(y - at.y, 0, h - 1));
    };
    for (const int y : {at.y - 1, at.y + h}) page.paint({at.x - 1, y, w + 2, 1}, nearest);
    for (const int x : {at.x - 1, at.x + w}) page.paint({x, at.y, 1, h}, nearest);
}

std::string frame_name(std::string_view name, std::size_t index) { return fmt::format("{}{}", name, index); }

}  // namespace

AtlasBuilder::AtlasBuilder(AtlasOptions options) : options_(options) {
    const int size = options.max_page_size;
    if (size > Image::max_side || size < 1 || !std::has_single_bit(static_cast<unsigned>(size))) {
        fail("AtlasOptions::max_page_size is {}; use a power of two, up to {}", size, Image::max_side);
    }
}

std::vector<std::size_t>::const_iterator AtlasBuilder::place_of(std::string_view name) const {
    return std::partition_point(by_name_.begin(), by_name_.end(),
                                [&](std::size_t index) { return entries_[index].name < name; });
}

void AtlasBuilder::check(std::string_view name, const Image& image) const {
    if (name.empty()) fail("a sprite in an atlas needs a name");
    if (image.empty()) fail("sprite \"{}\" is {}x{}, so it has no pixels", name, image.width(), image.height());
    const auto place = place_of(name);
    if (place != by_name_.end() && entries_[*place].name == name) {
        fail("the atlas already has a sprite \"{}\"; give each its own name", name);
    }
}

void AtlasBuilder::add(std::string_view name, Image image, Origin origin) {
    check(name, image);
    entries_.push_back({std::string(name), std::move(image), origin});
    by_name_.insert(place_of(name), entries_.size() - 1);
}

void AtlasBuilder::add_frames(std::string_view name, std::vector<Image> frames, Origin origin) {
    if (frames.empty()) fail("\"{}\" has no frames to add to the atlas", name);
    for (std::size_t i = 0; i < frames.size(); ++i) check(frame_name(name, i), frames[i]);
    for (std::size_t i = 0; i < frames.size(); ++i) add(frame_name(name, i), std::move(frames[i]), origin);
}

void AtlasBuilder::add_grid(std::string_view name, const Image& sheet, Size cell, Origin origin,
                            std::optional<int> count) {
    const std::string what =
        fmt::format("sheet \"{}\" ({}x{}, in cells of {}x{})", name, sheet.width(), sheet.height(), cell.w, cell.h);
    if (cell.w < 1 || cell.h < 1 || cell.w > sheet.width() || cell.h > sheet.height()) {
        fail("{}: a cell must be at least 1x1, and no larger than the sheet", what);
    }
    if (!count && (sheet.width() % cell.w != 0 || sheet.height() % cell.h != 0)) {
        fail("{} is not a whole number of cells; check the cell's size, or give a count", what);
    }
    const int columns = sheet.width() / cell.w;
    const int cells = columns * (sheet.height() / cell.h);
    const int wanted = count.value_or(cells);
    if (wanted < 1 || wanted > cells) fail("{}: the count is {}, but must be from 1 to {}", what, wanted, cells);

    std::vector<Image> frames(wanted);
    for (int i = 0; i < wanted; ++i) {
        frames[i] = sheet.cropped({i % columns * cell.w, i / columns * cell.h, cell.w, cell.h});
    }
    add_frames(name, std::move(frames), origin);
}

PackedAtlas AtlasBuilder::pack() const {
    std::vector<Size> sizes;
    sizes.reserve(entries_.size());
    for (const Entry& entry : entries_) sizes.push_back(entry.image.size());
    const PageLayout layout = lay_out_pages(sizes, options_.max_page_size);

    PackedAtlas atlas;
    for (const Size page : layout.pages) atlas.pages.emplace_back(page.w, page.h);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const auto [page, at] = layout.placements[i];
        paste_extruded(atlas.pages[page], entries_[i].image, at);
        atlas.sprites.push_back({entries_[i].name, page, {at.x, at.y, sizes[i].w, sizes[i].h}, entries_[i].origin});
    }
    return atlas;
}

}  // namespace parlor
