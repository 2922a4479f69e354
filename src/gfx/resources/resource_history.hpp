#pragma once

#include "core/ownership/sides.hpp"
#include "gfx/compositor.hpp"
#include "gfx/resources/resources.hpp"
#include "gfx/resources/slot_history.hpp"

namespace parlor::detail {

/// Lets snapshots undo what a simulation does to the textures, shaders, other resources and post settings of a
/// Graphics. All its calls are for the device side.
class ResourceHistory {
public:
    struct State;

    ResourceHistory(Compositor& compositor, Resources::Table& resources, const SimulationReferences& simulation);

    // A Graphics reports its calls with these. `call` is the scope that the call has opened.

    template <typename Resource>
    void note_made(const DeviceScope& call, const Resource& handle) {
        if (is_followed(call)) slots_of(handle).note_made(index_of(handle), census_);
    }
    /// The handle must be current.
    void note_change(const DeviceScope& call, const Handle<Texture>& texture);
    void note_change(const DeviceScope& call, const Handle<Shader>& shader);
    /// Returns false if the caller should free the slot itself. The handle must be current.
    template <typename Resource>
    bool take_out(const DeviceScope& call, const Resource& handle) {
        if (is_followed(call)) slots_of(handle).note_change(index_of(handle), census_);
        return slots_of(handle).take_out(index_of(handle));
    }

    std::shared_ptr<const State> save();
    /// Puts back what `save` gave for the snapshot with that number.
    void restore(const State& state, std::uint64_t serial);
    /// Frees what no snapshot can bring back.
    void prune();
    /// Returns about how many bytes of pixels have been replaced or destroyed since the last call. Snapshots hold
    /// those.
    std::size_t take_replaced_bytes() { return std::exchange(replaced_bytes_, 0); }

private:
    /// Makes a plain table fit a SlotHistory.
    template <typename Kind, typename Resource>
    struct PlainStore {
        using Content = std::shared_ptr<Resource>;

        const Content& content_at(std::uint32_t index) const { return table[index]; }
        void set_content(std::uint32_t index, const Content& content) { table[index] = content; }
        Content hide(std::uint32_t index) { return table.hide(index); }
        void revive(std::uint32_t index, const Content& content) { table.revive(index, content); }
        void free_hidden(std::uint32_t index) { table.free_hidden(index); }

        SlotTable<Kind, Content>& table;
    };

    using ShaderSlots = PlainStore<Shader, ShaderData>;
    using OtherSlots = PlainStore<GraphicsResource, GraphicsResource>;
    using Textures = SlotHistory<TextureStore, TextureData>;
    using Shaders = SlotHistory<ShaderSlots, ShaderData>;
    using Others = SlotHistory<OtherSlots, GraphicsResource>;

    template <typename Kind>
    static std::uint32_t index_of(const Handle<Kind>& handle) {
        return SlotTable<Kind, int>::index_of(handle);
    }
    Textures& slots_of(const Handle<Texture>& /*handle*/) { return textures_; }
    Shaders& slots_of(const Handle<Shader>& /*handle*/) { return shaders_; }
    Others& slots_of(const Handle<GraphicsResource>& /*handle*/) { return others_; }
    bool is_followed(const DeviceScope& call) const { return call.caller() == &simulation_ && census_.is_any; }

    Compositor& compositor_;
    const SimulationReferences& simulation_;
    const SnapshotCensus& census_;
    ShaderSlots shader_slots_;
    OtherSlots other_slots_;
    Textures textures_;
    Shaders shaders_{shader_slots_};
    Others others_{other_slots_};
    std::shared_ptr<const PostSettings> post_;
    std::size_t replaced_bytes_ = 0;
};

}  // namespace parlor::detail
