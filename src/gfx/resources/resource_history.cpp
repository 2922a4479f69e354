#include "gfx/resources/resource_history.hpp"

#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {

struct ResourceHistory::State {
    std::shared_ptr<const Textures::State> textures;
    std::shared_ptr<const Shaders::State> shaders;
    std::shared_ptr<const Others::State> others;
    std::shared_ptr<const PostSettings> post;
};

ResourceHistory::ResourceHistory(Compositor& compositor, Resources::Table& resources,
                                 const SimulationReferences& simulation)
    : compositor_(compositor),
      simulation_(simulation),
      census_(*simulation.heap->census),
      shader_slots_{compositor.shaders.slots},
      other_slots_{resources},
      textures_(compositor.textures) {}

void ResourceHistory::note_change(const DeviceScope& call, const Handle<Texture>& texture) {
    const std::uint32_t index = index_of(texture);
    if (!is_followed(call)) return textures_.note_drawn(index);
    textures_.note_change(index, census_);
    const Textures::Content& data = compositor_.textures.content_at(index);
    if (data.use_count() > 1) replaced_bytes_ += sizeof(Pixel) * data->pixels.stride() * data->pixels.size().h;
}

void ResourceHistory::note_change(const DeviceScope& call, const Handle<Shader>& shader) {
    if (!is_followed(call)) return;
    shaders_.note_change(index_of(shader), census_);
    Shaders::Content& data = shader_slots_.table[shader];
    if (data.use_count() > 1) data = std::make_shared<ShaderData>(*data);
}

std::shared_ptr<const ResourceHistory::State> ResourceHistory::save() {
    if (!post_ || *post_ != compositor_.post()) post_ = std::make_shared<PostSettings>(compositor_.post());
    return std::make_shared<State>(State{textures_.save(), shaders_.save(), others_.save(), post_});
}

void ResourceHistory::restore(const State& state, std::uint64_t serial) {
    textures_.restore(*state.textures, serial);
    shaders_.restore(*state.shaders, serial);
    others_.restore(*state.others, serial);
    compositor_.restore_post(*state.post);
}

void ResourceHistory::prune() {
    // A font or a mesh destroys its textures as it goes.
    others_.prune(census_);
    shaders_.prune(census_);
    textures_.prune(census_);
}

}  // namespace parlor::detail
