#include "gfx/recording/draw_digest.hpp"

#include <xxhash.h>

#include <cstring>
#include <utility>

namespace parlor::detail {

template <typename Item>
void DrawDigest::add_bytes(std::span<const Item> items) {
    value_.hash = XXH3_64bits_withSeed(items.data(), items.size_bytes(), value_.hash);
}

/// Takes the fields of a struct that has padding, each of which must have none itself.
template <typename... Fields>
void DrawDigest::add_fields(const Fields&... fields) {
    std::array<std::byte, (sizeof(Fields) + ...)> bytes;
    std::byte* next = bytes.data();
    ((std::memcpy(next, &fields, sizeof fields), next += sizeof fields), ...);
    add_bytes<std::byte>(bytes);
}

void DrawDigest::add(const DrawList& list) {
    add_fields(list.size, list.background, list.keeps_target);
    add_bytes<Command>(list.commands);
    value_.commands += list.commands.size();
    for (const Run& run : list.runs) add_fields(run.layer, run.begin, run.shape_of);
    for (const auto& texture : list.textures) add_fields(hash_of(texture));
    for (const Shading& each : list.shadings)
        add_fields(each.texture, each.source, each.wrap, each.u, each.v, each.channels);
    for (const Facet& each : list.facets)
        add_fields(each.nearness, each.u, each.v, each.channels, each.texture, each.source);
    for (const Effect& each : list.effects)
        add_fields(each.shader_call, each.recoloring, each.look_up.texture, each.mask, each.custom_blend, each.blend);
    for (const Recoloring& each : list.recolorings) add_fields(each.rows);
    add_bytes<Edge>(list.edges);
    add_bytes<SmoothEdge>(list.smooth_edges);
    add_bytes<Ellipse>(list.ellipses);
    add_bytes<DepthView>(list.views);
    add_bytes<UniformWord>(list.uniforms);
}

void DrawDigest::add(const PostSettings& post) {
    add_fields(post.exposure, post.bloom, post.saturation, post.contrast, post.vignette, post.lut.size(),
               post.palette.size(), post.scanlines, post.includes_ui);
}

DrawDigest::Value DrawDigest::take() {
    std::erase_if(texture_hashes_, [](const auto& entry) { return entry.first.expired(); });
    return std::exchange(value_, {});
}

std::uint64_t DrawDigest::hash_of(const std::shared_ptr<const TextureData>& texture) {
    const Surface& pixels = texture->pixels;
    const auto [entry, is_new] = texture_hashes_.try_emplace(texture, pixels.size().w);
    // A target may still be being painted, and the lists that paint it are hashed instead.
    for (int y = 0; is_new && !texture->is_target && y < pixels.size().h; ++y)
        entry->second = XXH3_64bits_withSeed(pixels.row(y), pixels.size().w * sizeof(Pixel), entry->second);
    return entry->second;
}

}  // namespace parlor::detail
