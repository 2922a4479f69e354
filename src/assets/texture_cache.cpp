#include "assets/texture_cache.hpp"

#include "assets/asset.hpp"
#include "core/fail.hpp"

namespace parlor::detail {

Graphics& TextureCache::gfx() const {
    if (gfx_lifetime_.expired()) fail("the Graphics of these Assets has been destroyed; destroy the Assets first");
    return gfx_;
}

Texture TextureCache::get(const Asset& user, const std::string& path, const std::string& variant,
                          const std::shared_ptr<const Image>& pixels) {
    Entry& entry = entries_[{path, variant, user.options.filter}];
    if (!gfx().alive(entry.texture)) {
        entry.texture = gfx().texture(*pixels, user.options);
    } else if (entry.pixels.lock() != pixels) {
        entry.texture = gfx().replace(entry.texture, *pixels);
    }
    entry.pixels = pixels;
    entry.users.insert(&user);
    return entry.texture;
}

void TextureCache::release(const Asset& user) {
    for (auto each = entries_.begin(); each != entries_.end();) {
        Entry& entry = each->second;
        entry.users.erase(&user);
        if (entry.users.empty() && gfx().alive(entry.texture)) gfx().destroy(entry.texture);
        each = entry.users.empty() ? entries_.erase(each) : std::next(each);
    }
}

}  // namespace parlor::detail
