#pragma once

#include <memory>
#include <vector>

#include "gfx/draw_list.hpp"
#include "gfx/texture_data.hpp"

namespace parlor::detail {

/// The textures of one Graphics, by handle. A draw list shares the data that it uses, which keeps it unchanged.
class TextureStore {
public:
    TextureStore();

    Texture add(const Image& image, const TextureOptions& options);
    void update(const Texture& texture, const Image& image, Vec2i at);
    void remove(const Texture& texture);
    std::uint64_t fingerprint() const;

    bool alive(const Texture& texture) const {
        return texture.owner_ == owner_ && texture.index_ < slots_.size() &&
               slots_[texture.index_].generation == texture.generation_;
    }

    /// The texture's place among those of `list`, to which it is added if need be.
    std::uint32_t place_in(DrawList& list, const Texture& texture) {
        Slot& slot = slot_of(texture);
        if (slot.place >= list.textures.size() || list.textures[slot.place] != slot.data) [[unlikely]] {
            enlist(slot, list);
        }
        return slot.place;
    }

private:
    struct Slot {
        std::shared_ptr<TextureData> data;
        std::uint32_t generation = 0;
        std::uint32_t place = 0;  ///< Where it was in the last draw list that used it.
    };

    Slot& slot_of(const Texture& texture) {
        if (!alive(texture)) refuse(texture);
        return slots_[texture.index_];
    }
    [[noreturn]] void refuse(const Texture& texture) const;
    static void enlist(Slot& slot, DrawList& list);

    std::uint32_t owner_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_;
};

}  // namespace parlor::detail
