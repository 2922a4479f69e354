#include "gfx/resources/texture_store.hpp"

#include <xxhash.h>

#include <utility>

#include "core/fail.hpp"
#include "gfx/resources/derived_pictures.hpp"
#include "parlor/image/image.hpp"

namespace parlor::detail {
namespace {

/// The cache of mipmaps and outlines starts afresh past this size. Each counts for its pixels and its bookkeeping.
constexpr std::int64_t most_derived_pixels = 1 << 25;
constexpr int derived_overhead = 512;
constexpr std::size_t most_gradients = 256;
constexpr int longest_idle_spare = 60;

std::int64_t cost_of(const TextureData* data) {
    return derived_overhead + (data != nullptr ? std::int64_t{data->pixels.stride()} * data->pixels.size().h : 0);
}

}  // namespace

TextureOptions TextureStore::settled(TextureOptions options) const {
    if (!options.filter.is_set) options.filter = default_filter;
    return options;
}

Texture TextureStore::add(const Image& image, const TextureOptions& options) {
    if (image.pixels().empty()) fail("cannot make a texture of an empty {}x{} image", image.width(), image.height());
    return adopt(std::make_shared<TextureData>(image, settled(options)));
}

RenderTarget TextureStore::add_target(Size size, const TextureOptions& options) {
    if (size.w < 1 || size.h < 1 || size.w > Image::max_side || size.h > Image::max_side)
        fail("cannot make a {}x{} target; each side must be 1 to {}", size.w, size.h, Image::max_side);
    return {adopt(std::make_shared<TextureData>(size, settled(options)))};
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
    forget_derived(texture);
}

Texture TextureStore::replace(Texture texture, const Image& image) {
    Slot& slot = slot_of(texture);
    if (image.empty()) fail("cannot make a texture of an empty {}x{} image", image.width(), image.height());
    if (slot.data->is_target) fail("a target cannot be replaced; update it, or make another of the new size");
    const Size old = slot.data->pixels.size();
    const Image padded = image.cropped({0, 0, std::max(old.w, image.width()), std::max(old.h, image.height())});
    slot.data = std::make_shared<TextureData>(padded, slot.data->options);
    forget_derived(texture);
    return {texture, image.size()};
}

void TextureStore::remove(const Texture& texture) {
    slot_of(texture);
    slots_.remove(texture);
    forget_derived(texture);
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
    forget_derived(target);
    std::shared_ptr<const TextureData> old;
    if (slot.data.use_count() > 1) {
        auto spare = std::ranges::find_if(slot.spares, [](const auto& each) { return each.use_count() == 1; });
        if (spare == slot.spares.end())
            spare = slot.spares.insert(spare, std::make_shared<TextureData>(target.size(), slot.data->options));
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
    forget_all_derived();
    for (Slot& slot : slots_) {
        if (!slot.data || !slot.data->is_target) continue;
        slot.data = std::make_shared<TextureData>(slot.data->pixels.size(), slot.data->options);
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

TextureStore::Derived& TextureStore::derived(const Sprite& sprite, Vec2i variant,
                                             FunctionRef<Derived(const Surface&)> make) {
    const auto [x, y, w, h] = sprite.source;
    const DerivedKey key{static_cast<int>(Slots::index_of(sprite.texture)), x, y, w, h, variant.x, variant.y};
    if (const auto found = derived_.find(key); found != derived_.end()) return found->second;
    if (derived_pixels_ > most_derived_pixels) forget_all_derived();
    Derived& made = derived_[key] = make(data_of(sprite.texture).current_pixels());
    derived_pixels_ += cost_of(made.data.get());
    return made;
}

std::uint32_t TextureStore::place_outline_in(DrawList& list, const Sprite& sprite, int width, bool is_soft) {
    const auto make = [&](const Surface& pixels) {
        const TextureOptions options{data_of(sprite.texture).filter};
        return Derived{{std::make_shared<TextureData>(outline_of(pixels, sprite.source, width, is_soft), options)}};
    };
    return derived(sprite, {-width, is_soft ? 1 : 0}, make).place_in(list);
}

TextureStore::Level TextureStore::place_level_in(DrawList& list, const Sprite& sprite, Vec2i halvings) {
    Slot& slot = slot_of(sprite.texture);
    if (halvings == Vec2i{}) {
        const auto measure = [&](const Surface& pixels) { return Derived{{}, VisibleHull::of(pixels, sprite.source)}; };
        // Reading a target would wait for the GPU.
        return {slot.place_in(list), sprite.source,
                slot.data->is_target ? std::nullopt : derived(sprite, halvings, measure).hull};
    }
    Derived& level = derived(sprite, halvings, [&](const Surface& pixels) {
        const auto halved = [](int side, int times) { return std::max((side + (1 << times) / 2) >> times, 1); };
        const Size size{halved(sprite.width(), halvings.x), halved(sprite.height(), halvings.y)};
        const auto data = std::make_shared<TextureData>(shrunk_copy(pixels, sprite.source, size), slot.data->options);
        return Derived{{data}, VisibleHull::of(data->pixels, Recti::of(size))};
    });
    return {level.place_in(list), Recti::of(level.data->pixels.size()), level.hull};
}

std::uint32_t TextureStore::place_gradient_in(DrawList& list, std::span<const GradientStop> stops, bool is_disc) {
    gradient_key_.clear();
    for (const GradientStop& stop : stops) gradient_key_.push_back(std::bit_cast<std::uint64_t>(stop));
    gradient_key_.push_back(is_disc ? 1 : 0);
    if (gradients_.size() > most_gradients) gradients_.clear();
    Picture& picture = gradients_[gradient_key_];
    if (!picture.data) {
        picture.data = std::make_shared<TextureData>(is_disc ? gradient_disc(stops) : gradient_row(stops),
                                                     TextureOptions{Filter::linear});
    }
    return picture.place_in(list);
}

void TextureStore::set_content(std::uint32_t index, const Content& content) {
    slots_[index] = {{content}};
    forget_derived(index);
}

TextureStore::Content TextureStore::hide(std::uint32_t index) {
    forget_derived(index);
    return slots_.hide(index).data;
}

void TextureStore::forget_derived(std::uint32_t slot) {
    const auto index = static_cast<int>(slot);
    for (auto each = derived_.lower_bound({index}); each != derived_.end() && each->first[0] == index;) {
        derived_pixels_ -= cost_of(each->second.data.get());
        each = derived_.erase(each);
    }
}

void TextureStore::forget_all_derived() {
    derived_.clear();
    derived_pixels_ = 0;
}

void TextureStore::Picture::enlist(DrawList& list) {
    if (is_open) {
        fail("this {}x{} target cannot be drawn while it is being drawn to; use two, and take turns",
             data->pixels.size().w, data->pixels.size().h);
    }
    place = list.add_texture(data);
}

}  // namespace parlor::detail
