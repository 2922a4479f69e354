#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "core/ownership/slot_table.hpp"
#include "gfx/recording/draw_list.hpp"
#include "gfx/resources/texture_data.hpp"
#include "gfx/visible_hull.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/gfx/brush.hpp"

namespace parlor::detail {

/// The textures of one Graphics, by handle. A draw list shares the data that it uses, which keeps it unchanged.
class TextureStore {
public:
    /// What a sprite is drawn from, at some scale.
    struct Level {
        std::uint32_t place = 0;  ///< Among the textures of the list.
        Recti source{};
        /// A picture has one if its border is transparent, and its edges then need no anti-aliasing.
        std::optional<VisibleHull> hull{};
    };

    Texture add(const Image& image, const TextureOptions& options);
    RenderTarget add_target(Size size, const TextureOptions& options);
    void update(const Texture& texture, const Image& image, Vec2i at);
    Texture replace(Texture texture, const Image& image);
    void remove(const Texture& texture);
    /// Writing to it changes what this frame has drawn already.
    TextureData& data_of(const Texture& texture) { return *slot_of(texture).data; }
    const std::shared_ptr<TextureData>& shared_data_of(const Texture& texture) { return slot_of(texture).data; }
    std::uint64_t fingerprint() const;

    /// While it lives, a target is being drawn to, and any draw of it throws.
    class Opened {
    public:
        Opened(TextureStore& store, const RenderTarget& target);
        Opened(const Opened&) = delete;
        Opened& operator=(const Opened&) = delete;
        ~Opened();

    private:
        TextureStore& store_;
        RenderTarget target_;
    };

    /// Makes a target ready to be painted. If a list still uses its pixels, it gets others, and the old are returned.
    std::shared_ptr<const TextureData> renew(const RenderTarget& target);
    void empty_targets();
    /// Frees the spare pixels that one odd frame has left.
    void trim_spares();

    bool alive(const Texture& texture) const { return slots_.contains(texture); }

    /// The texture's place among those of `list`, to which it is added if need be.
    std::uint32_t place_in(DrawList& list, const Texture& texture) { return slot_of(texture).place_in(list); }
    bool is_in(const DrawList& list, const Texture& texture) const {
        return alive(texture) && slots_[texture].is_in(list);
    }
    std::uint32_t last_place_of(const Texture& living) const { return slots_[living].place; }
    /// The place of the white outline of a checked sprite, which is `width` pixels larger on each side.
    std::uint32_t place_outline_in(DrawList& list, const Sprite& sprite, int width, bool is_soft);
    /// Gives a checked sprite that is not empty, halved so many times along each axis. Each region has mipmaps of its
    /// own, made on first use, so no neighbour in an atlas ever bleeds into them.
    Level place_level_in(DrawList& list, const Sprite& sprite, Vec2i halvings);
    /// The place of a gradient's colours, as `gradient_row` or `gradient_disc` makes them.
    std::uint32_t place_gradient_in(DrawList& list, std::span<const GradientStop> stops, bool is_disc);

    /// Gives options a filter, if they have none.
    TextureOptions settled(TextureOptions options) const;

    // These serve a SlotHistory.

    using Content = std::shared_ptr<TextureData>;
    const Content& content_at(std::uint32_t index) const { return slots_[index].data; }
    void set_content(std::uint32_t index, const Content& content);
    Content hide(std::uint32_t index);
    void revive(std::uint32_t index, const Content& content) { slots_.revive(index, {{content}}); }
    void free_hidden(std::uint32_t index) { slots_.free_hidden(index); }

    Filter default_filter = Filter::nearest;

private:
    struct Picture {
        std::shared_ptr<TextureData> data;
        std::uint32_t place = 0;  ///< Where it was in the last draw list that used it.
        bool is_open = false;

        bool is_in(const DrawList& list) const { return place < list.textures.size() && list.textures[place] == data; }
        std::uint32_t place_in(DrawList& list) {
            if (!is_in(list)) enlist(list);
            return place;
        }
        void enlist(DrawList& list);
    };

    struct Slot : Picture {
        std::vector<std::shared_ptr<TextureData>> spares{};  ///< Pixels that a target has had, to have again.
        int quiet_turns = 0;  ///< Calls of `trim_spares` since it last needed all of those.
    };

    using Slots = SlotTable<Texture, Slot>;

    /// A picture that is made from a sprite. It has no data if it stands for the sprite itself.
    struct Derived : Picture {
        std::optional<VisibleHull> hull{};
    };

    /// A texture's index, a region of it, and then the halvings along each axis, or an outline's negated width and its
    /// softness.
    using DerivedKey = std::array<int, 7>;

    /// Finds a derived picture, or makes it.
    Derived& derived(const Sprite& sprite, Vec2i variant, FunctionRef<Derived(const Surface&)> make);
    Slot& slot_of(const Texture& texture) {
        if (!alive(texture)) refuse(texture);
        return slots_[texture];
    }
    Texture adopt(std::shared_ptr<TextureData> data);
    [[noreturn]] void refuse(const Texture& texture) const;
    void forget_derived(const Texture& texture) { forget_derived(Slots::index_of(texture)); }
    void forget_derived(std::uint32_t slot);
    void forget_all_derived();

    Slots slots_;
    std::map<DerivedKey, Derived> derived_;
    std::int64_t derived_pixels_ = 0;
    std::map<std::vector<std::uint64_t>, Picture> gradients_;  ///< By their stops, and then their form.
    std::vector<std::uint64_t> gradient_key_;
    std::vector<std::uint32_t> hoarders_;  ///< The slots that have spares.
};

}  // namespace parlor::detail
