#include "gfx/resources/texture_store.hpp"

#include <xxhash.h>

#include <utility>

#include "core/fail.hpp"
#include "parlor/image/image.hpp"

namespace parlor::detail {
namespace {

/// The cache of outlines starts afresh past this size. Each counts for its pixels and its bookkeeping.
constexpr std::int64_t most_outline_pixels = 1 << 22;
constexpr int outline_overhead = 512;
constexpr int longest_idle_spare = 60;

Image outline_of(const Surface& pixels, Recti source) {
    const auto shows = [&](int x, int y) {
        return Recti::of(source.size()).contains({x, y}) && pixels.row(source.y + y)[source.x + x] >> 24 != 0;
    };
    return Image::generate(source.w + 2, source.h + 2, [&](int x, int y) {
        const bool is_beside = shows(x - 2, y - 1) || shows(x, y - 1) || shows(x - 1, y - 2) || shows(x - 1, y);
        return is_beside && !shows(x - 1, y - 1) ? Color::white : Color::transparent;
    });
}

}  // namespace

Texture TextureStore::add(const Image& image, const TextureOptions& options) {
    if (image.pixels().empty()) fail("cannot make a texture of an empty {}x{} image", image.width(), image.height());
    return adopt(std::make_shared<TextureData>(image, options));
}

RenderTarget TextureStore::add_target(Size size, const TextureOptions& options) {
    if (size.w < 1 || size.h < 1 || size.w > Image::max_side || size.h > Image::max_side)
        fail("cannot make a {}x{} target; each side must be 1 to {}", size.w, size.h, Image::max_side);
    return {adopt(std::make_shared<TextureData>(size, options))};
}

Texture TextureStore::adopt(std::shared_ptr<TextureData> data) {
    const Size size = data->pixels.size();
    return {slots_.add({{std::move(data)}}), size};
}

void TextureStore::update(const Texture& texture, const Image& image, Vec2i at) {
    Slot& slot = slot_of(texture);
    if (at.x < 0 || at.y < 0 || at.x > texture.width() - image.width() || at.y > texture.height() - image.height()) {
        fail("a {}x{} image at ({}, {}) does not fit in the {}x{} texture that it should update", image.width(),
             image.height(), at.x, at.y, texture.width(), texture.height());
    }
    slot.data->current_pixels();
    if (slot.data.use_count() > 1) slot.data = std::make_shared<TextureData>(*slot.data);
    slot.data->write(image, at);
    forget_outlines(texture);
}

Texture TextureStore::replace(Texture texture, const Image& image) {
    Slot& slot = slot_of(texture);
    if (image.empty()) fail("cannot make a texture of an empty {}x{} image", image.width(), image.height());
    if (slot.data->is_target) fail("a target cannot be replaced; update it, or make another of the new size");
    const Size old = slot.data->pixels.size();
    const Image padded = image.cropped({0, 0, std::max(old.w, image.width()), std::max(old.h, image.height())});
    slot.data = std::make_shared<TextureData>(padded, TextureOptions{slot.data->filter});
    forget_outlines(texture);
    return {texture, image.size()};
}

void TextureStore::remove(const Texture& texture) {
    slot_of(texture);
    slots_.remove(texture);
    forget_outlines(texture);
}

TextureStore::Opened::Opened(TextureStore& store, const RenderTarget& target) : store_(store), target_(target) {
    Slot& slot = store.slot_of(target);
    if (!slot.data->is_target)
        fail("this {}x{} texture is not a target; make one with Graphics::target", target.width(), target.height());
    if (std::exchange(slot.is_open, true))
        fail("this {}x{} target is already being drawn to", target.width(), target.height());
}

TextureStore::Opened::~Opened() {
    if (store_.alive(target_)) store_.slot_of(target_).is_open = false;
}

std::shared_ptr<const TextureData> TextureStore::renew(const RenderTarget& target) {
    Slot& slot = slot_of(target);
    forget_outlines(target);
    std::shared_ptr<const TextureData> old;
    if (slot.data.use_count() > 1) {
        auto spare = std::ranges::find_if(slot.spares, [](const auto& each) { return each.use_count() == 1; });
        if (spare == slot.spares.end())
            spare = slot.spares.insert(spare,
                                       std::make_shared<TextureData>(target.size(), TextureOptions{slot.data->filter}));
        if (spare + 1 == slot.spares.end()) slot.quiet_turns = 0;
        if (std::ranges::count(hoarders_, Slots::index_of(target)) == 0) hoarders_.push_back(Slots::index_of(target));
        old = slot.data;
        std::swap(slot.data, *spare);
    }
    slot.data->forget_alphas();
    return old;
}

void TextureStore::trim_spares() {
    std::erase_if(hoarders_, [this](std::uint32_t index) {
        Slot& slot = slots_[index];
        if (++slot.quiet_turns > longest_idle_spare) slot.spares.clear();
        return slot.spares.empty();
    });
}

void TextureStore::empty_targets() {
    outlines_.clear();
    outline_pixels_ = 0;
    for (Slot& slot : slots_) {
        if (!slot.data || !slot.data->is_target) continue;
        slot.data = std::make_shared<TextureData>(slot.data->pixels.size(), TextureOptions{slot.data->filter});
        slot.spares.clear();
    }
}

std::uint64_t TextureStore::fingerprint() const {
    std::uint64_t hash = 0;
    for (const Slot& slot : slots_) {
        if (!slot.data || slot.data->is_target) continue;
        const Surface& pixels = slot.data->pixels;
        for (int y = 0; y < pixels.size().h; ++y) hash = XXH64(pixels.row(y), pixels.size().w * sizeof(Pixel), hash);
    }
    return hash;
}

void TextureStore::refuse(const Texture& texture) const {
    const HandleFault fault = slots_.fault_of(texture);
    if (fault == HandleFault::empty) fail("this texture handle is empty; make a texture with Graphics::texture first");
    if (fault == HandleFault::foreign) {
        fail("this {}x{} texture belongs to another Graphics, such as another window's; make it again with this one",
             texture.width(), texture.height());
    }
    fail("this {}x{} texture was destroyed, and cannot be used again", texture.width(), texture.height());
}

std::uint32_t TextureStore::place_outline_in(DrawList& list, const Sprite& sprite) {
    const Recti source = sprite.source;
    const Region region{static_cast<int>(Slots::index_of(sprite.texture)), source.x, source.y, source.w, source.h};
    auto found = outlines_.find(region);
    if (found == outlines_.end()) {
        if (outline_pixels_ > most_outline_pixels) {
            outlines_.clear();
            outline_pixels_ = 0;
        }
        TextureData& data = *slot_of(sprite.texture).data;
        const Picture outline{
            std::make_shared<TextureData>(outline_of(data.current_pixels(), source), TextureOptions{data.filter})};
        found = outlines_.emplace(region, outline).first;
        outline_pixels_ += (source.w + 2) * (source.h + 2) + outline_overhead;
    }
    return found->second.place_in(list);
}

void TextureStore::forget_outlines(const Texture& texture) {
    const auto index = static_cast<int>(Slots::index_of(texture));
    outlines_.erase(outlines_.lower_bound({index}), outlines_.lower_bound({index + 1}));
}

void TextureStore::Picture::enlist(DrawList& list) {
    if (is_open) {
        fail("this {}x{} target cannot be drawn while it is being drawn to; use two, and take turns",
             data->pixels.size().w, data->pixels.size().h);
    }
    place = static_cast<std::uint32_t>(list.textures.size());
    list.textures.push_back(data);
}

}  // namespace parlor::detail
