#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>

#include "parlor/gfx/graphics.hpp"

namespace parlor::detail {

class Asset;

/// The textures of assets, which share those of one image.
class TextureCache {
public:
    explicit TextureCache(Graphics& gfx) : gfx_(gfx), gfx_lifetime_(gfx.watch_lifetime()) {}

    /// Throws if the graphics have been destroyed.
    Graphics& gfx() const;
    /// One that exists already gets these pixels, unless it was made from them.
    Texture get(const Asset& user, const std::string& path, const std::string& variant,
                const std::shared_ptr<const Image>& pixels);
    /// Destroys those of an unloaded asset that no loaded one uses. A restore may bring them back with their users.
    void release(const Asset& user);
    /// Says that an unloaded asset will never come back.
    void forget(const Asset& user);

private:
    using Key = std::tuple<std::string, std::string, Filter>;

    struct Entry {
        bool is_in_use() const;

        Texture texture;
        std::weak_ptr<const Image> pixels;
        std::set<const Asset*> users;
    };

    Graphics& gfx_;
    LifetimeWatch gfx_lifetime_;
    std::multimap<Key, Entry> entries_;
};

}  // namespace parlor::detail
