#pragma once

#include <array>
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
    const Entry& get(std::uint64_t key, FunctionRef<GlyphPicture()> make) {
        Recent& recent = recent_[key * 0x9e3779b97f4a7c15 >> (64 - recent_bits)];
        if (recent.key != key || recent.entry == nullptr) recent = {key, &find_or_make(key, make)};
        return *recent.entry;
    }
    std::int64_t pixels() const;

private:
    /// A look-up that is remembered, since the map's take several times as long.
    struct Recent {
        std::uint64_t key = 0;
        const Entry* entry = nullptr;
    };
    static constexpr int recent_bits = 10;

    const Entry& find_or_make(std::uint64_t key, FunctionRef<GlyphPicture()> make);
    void clear();
    /// In the last page, which may be new.
    Vec2i find_room(Size size);

    Graphics& gfx_;
    Filter filter_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::array<Recent, 1 << recent_bits> recent_{};
    std::vector<Texture> pages_;
    Vec2i next_;  ///< On the last shelf of the last page.
    int shelf_height_ = 0;
};

}  // namespace parlor::detail
