#include "text/faces/glyph_cache.hpp"

#include <algorithm>
#include <utility>

#include "gfx/resources/resources.hpp"

namespace parlor::detail {
namespace {

/// Pages double from this to `max_side`, so that a small font takes little.
constexpr int first_page_side = 256;
constexpr std::int64_t most_cached_pixels = 9 << 19;
constexpr std::size_t most_cached_glyphs = 1 << 16;

}  // namespace

const GlyphCache::Entry& GlyphCache::find_or_make(std::uint64_t key, FunctionRef<GlyphPicture()> make) {
    if (const auto known = entries_.find(key); known != entries_.end()) return known->second;
    if (entries_.size() >= most_cached_glyphs) clear();
    const GlyphPicture picture = make();
    const Size size = picture.image.size();
    if (picture.image.empty() || size.w > max_side || size.h > max_side) return entries_[key];

    const Vec2i place = find_room(size);
    Resources::fill_unused(gfx_, pages_.back(), picture.image, place);
    return entries_[key] = {{pages_.back(), {place.x, place.y, size.w, size.h}}, picture.offset};
}

std::int64_t GlyphCache::pixels() const {
    std::int64_t total = 0;
    for (const Texture& page : pages_) total += page.width() * page.height();
    return total;
}

void GlyphCache::clear() {
    if (!pages_.empty()) ++Resources::cache_evictions(gfx_);
    for (const Texture& page : pages_) gfx_.destroy(page);
    pages_.clear();
    entries_.clear();
    recent_.fill({});
}

Vec2i GlyphCache::find_room(Size size) {
    int side = pages_.empty() ? 0 : pages_.back().width();
    if (next_.x + size.w > side) next_ = {0, next_.y + std::exchange(shelf_height_, 0)};
    if (size.w > side || next_.y + size.h > side) {
        side = std::clamp(2 * side, first_page_side, max_side);
        while (side < std::max(size.w, size.h)) side *= 2;
        if (pixels() + side * side > most_cached_pixels) clear();
        pages_.push_back(gfx_.texture(Image(side, side), {filter_}));
        next_ = {};
        shelf_height_ = 0;
    }
    shelf_height_ = std::max(shelf_height_, size.h);
    return std::exchange(next_, {next_.x + size.w, next_.y});
}

}  // namespace parlor::detail
