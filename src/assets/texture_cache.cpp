#include "assets/texture_cache.hpp"

#include "assets/asset.hpp"

namespace parlor::detail {

Texture TextureCache::get(const Asset& user, const std::string& path, const std::string& variant,
                          const std::shared_ptr<const Image>& pixels) {
    Entry& entry = entries_[{path, variant, user.options.filter}];
    if (!gfx_.alive(entry.texture)) {
        entry.texture = gfx_.texture(*pixels, user.options);
    } else if (entry.pixels.lock() != pixels) {
        entry.texture = gfx_.replace(entry.texture, *pixels);
    }
    entry.pixels = pixels;
    entry.users.insert(&user);
    return entry.texture;
}

void TextureCache::release(const Asset& user) {
    for (auto each = entries_.begin(); each != entries_.end();) {
        Entry& entry = each->second;
        entry.users.erase(&user);
        if (entry.users.empty() && gfx_.alive(entry.texture)) gfx_.destroy(entry.texture);
        each = entry.users.empty() ? entries_.erase(each) : std::next(each);
    }
}

}  // namespace parlor::detail
