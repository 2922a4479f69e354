#include "assets/texture_cache.hpp"

#include <algorithm>

#include "assets/asset.hpp"
#include "core/fail.hpp"

namespace parlor::detail {

Graphics& TextureCache::gfx() const {
    if (gfx_lifetime_.expired()) fail("the Graphics of these Assets has been destroyed; destroy the Assets first");
    return gfx_;
}

Texture TextureCache::get(const Asset& user, const std::string& path, const std::string& variant,
                          const std::shared_ptr<const Image>& pixels) {
    const Key key{path, variant, user.options.filter};
    const auto [first, last] = entries_.equal_range(key);
    const auto found = std::find_if(first, last, [](const auto& each) { return each.second.is_in_use(); });
    Entry& entry = (found != last ? found : entries_.emplace(key, Entry{}))->second;
    if (!gfx().alive(entry.texture)) {
        entry.texture = gfx().texture(*pixels, user.options);
    } else if (entry.pixels.lock() != pixels) {
        entry.texture = gfx().replace(entry.texture, *pixels);
    }
    entry.pixels = pixels;
    entry.users.insert(&user);
    return entry.texture;
}

bool TextureCache::Entry::is_in_use() const {
    return std::ranges::any_of(users, [](const Asset* user) { return !user->is_unloaded; });
}

void TextureCache::release(const Asset& user) {
    for (const auto& [key, entry] : entries_) {
        if (entry.users.contains(&user) && !entry.is_in_use() && gfx().alive(entry.texture))
            gfx().destroy(entry.texture);
    }
}

void TextureCache::forget(const Asset& user) {
    for (auto each = entries_.begin(); each != entries_.end();) {
        Entry& entry = each->second;
        entry.users.erase(&user);
        if (entry.users.empty() && gfx().alive(entry.texture)) gfx().destroy(entry.texture);
        each = entry.users.empty() ? entries_.erase(each) : std::next(each);
    }
}

}  // namespace parlor::detail
