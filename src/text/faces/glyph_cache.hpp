#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "parlor/gfx/graphics.hpp"
#include "parlor/image/image.hpp"

namespace parlor::detail {

struct GlyphPicture {
    Image image{};
    Vec2i offset{};  ///< Of its top-left corner, from the pen on the baseline.
};

/// Glyphs' pictures, packed in a few textures. When those are full it starts afresh, so its memory is bounded.
class GlyphCache {
public:
    /// Of a picture; a larger one is not drawn.
    static constexpr int max_side = 1024;

    struct Entry {
        Sprite sprite{};  ///< Its source is empty if there is nothing to draw.
        Vec2i offset{};
    };

    GlyphCache(Graphics& gfx, Filter filter) : gfx_(gfx), filter_(filter) {}
    GlyphCache(const GlyphCache&) = delete;
    GlyphCache& operator=(const GlyphCache&) = delete;
    ~GlyphCache() { clear(); }

    /// Draw it before the next call.
    const Entry& get(std::uint64_t key, FunctionRef<GlyphPicture()> make);
    std::int64_t pixels() const;

private:
    void clear();
    /// In the last page, which may be new.
    Vec2i find_room(Size size);

    Graphics& gfx_;
    Filter filter_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<Texture> pages_;
    Vec2i next_;  ///< On the last shelf of the last page.
    int shelf_height_ = 0;
};

}  // namespace parlor::detail
