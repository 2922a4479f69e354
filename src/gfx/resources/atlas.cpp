#include "parlor/gfx/atlas.hpp"

#include <algorithm>
#include <tuple>

#include "core/fail.hpp"
#include "core/strings/suggest.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/image/atlas_builder.hpp"

namespace parlor {
namespace {

constexpr std::string_view digits = "0123456789";

}  // namespace

Atlas Graphics::atlas(const AtlasBuilder& builder, const TextureOptions& options) {
    PackedAtlas packed = builder.pack();
    std::ranges::sort(packed.sprites, {}, &PackedSprite::name);
    Atlas atlas;
    for (const Image& page : packed.pages) atlas.pages_.push_back(texture(page, options));
    for (PackedSprite& sprite : packed.sprites) {
        atlas.names_.push_back(std::move(sprite.name));
        atlas.sprites_.emplace_back(atlas.pages_[sprite.page], sprite.source, sprite.origin);
    }
    return atlas;
}

void Graphics::destroy(const Atlas& atlas) {
    for (const Texture& page : atlas.pages()) destroy(page);
}

bool Atlas::contains(std::string_view name) const { return std::binary_search(names_.begin(), names_.end(), name); }

Sprite Atlas::sprite(std::string_view name) const {
    const auto found = std::lower_bound(names_.begin(), names_.end(), name);
    if (found == names_.end() || *found != name) {
        fail("no sprite \"{}\" in the atlas{}", name, did_you_mean(name, names_));
    }
    return sprites_[found - names_.begin()];
}

std::vector<Sprite> Atlas::frames(std::string_view prefix) const {
    // Without its leading zeros, a number of any length sorts by its length and then as text.
    std::vector<std::tuple<std::size_t, std::string_view, std::size_t>> numbered;
    for (auto name = std::lower_bound(names_.begin(), names_.end(), prefix);
         name != names_.end() && name->starts_with(prefix); ++name) {
        std::string_view number = std::string_view(*name).substr(prefix.size());
        if (number.empty() || number.find_first_not_of(digits) != std::string_view::npos) continue;
        number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
        numbered.emplace_back(number.size(), number, name - names_.begin());
    }
    if (numbered.empty()) {
        std::vector<std::string_view> prefixes;
        for (const std::string_view name : names_) {
            const std::size_t length = name.find_last_not_of(digits) + 1;
            if (length < name.size()) prefixes.push_back(name.substr(0, length));
        }
        fail("no frames \"{0}0\", \"{0}1\" and so on in the atlas{1}", prefix, did_you_mean(prefix, prefixes));
    }

    std::ranges::sort(numbered);
    std::vector<Sprite> result;
    result.reserve(numbered.size());
    for (const auto& [length, number, index] : numbered) result.push_back(sprites_[index]);
    return result;
}

}  // namespace parlor
