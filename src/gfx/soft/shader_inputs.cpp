#include "gfx/soft/shader_inputs.hpp"

#include "core/lanes.hpp"
#include "gfx/resources/shader_store.hpp"
#include "gfx/soft/reference.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr std::array<float, 256> shares = [] {
    std::array<float, 256> all{};
    for (std::size_t level = 0; level < all.size(); ++level) all[level] = static_cast<float>(level) / 255;
    return all;
}();

Rgba to_rgba(Pixel pixel) {
    return {shares[pixel & 0xff], shares[pixel >> 8 & 0xff], shares[pixel >> 16 & 0xff], shares[pixel >> 24]};
}

/// NaN gives 0.
float from_zero_to(float value, float most) { return value > 0 ? (value < most ? value : most) : 0; }

/// Rounds all four channels at once. NaN gives 0.
Pixel to_pixel(Rgba color) {
    const auto shares_of = std::bit_cast<ChannelLanes>(color);
    const ChannelLanes none{};
    const ChannelLanes above_zero = shares_of > none ? shares_of : none;
    return std::bit_cast<Pixel>(rounded_color((above_zero < none + 1 ? above_zero : none + 1) * 255));
}

/// Sets the tint and the uv, where those are not a plain shape's.
void describe(Fragment& fragment, const DrawList& list, const Command& command, int x, int y) {
    if (command.paint == Paint::facet) {
        const Facet& facet = list.facets[command.paint_index];
        const float depth = 1 / nearness_at(facet, x, y);
        fragment.tint = to_rgba(tint_at(facet, command.color, x, y));
        if (!facet.source.empty()) fragment.uv = {facet.u.at(x, y) * depth, facet.v.at(x, y) * depth};
        return;
    }
    const Shading& shading = list.shadings[command.paint_index];
    if (command.paint != Paint::texture) fragment.tint = to_rgba(gradient(shading, x, y));
    if (command.paint == Paint::gradient) return;
    const double per_unit = 1.0 / (1 << shading.uv_fraction_bits);
    const double shift = Shading::uv_shift(list.textures[shading.texture]->filter);
    fragment.uv = Point{shading.u.at(x, y) * per_unit + shift, shading.v.at(x, y) * per_unit + shift}.to_vec2();
}

Rgba read_at(const TextureData& texture, Recti source, Vec2 uv) {
    constexpr int bits = Shading::weight_bits;
    if (texture.filter == Filter::nearest) {
        const auto whole = [](float coordinate, int size) {
            return static_cast<int>(from_zero_to(coordinate, static_cast<float>(size - 1)));
        };
        return to_rgba(texture.pixels.row(source.y + whole(uv.y, source.h))[source.x + whole(uv.x, source.w)]);
    }
    const auto fixed = [](float coordinate, int size) {
        const double scaled = from_zero_to(coordinate, static_cast<float>(size)) * double{1 << bits};
        return (static_cast<int>(scaled * 2) + 1) / 2 - (1 << bits) / 2;
    };
    return to_rgba(sample(texture, source, fixed(uv.x, source.w), fixed(uv.y, source.h), bits));
}

}  // namespace

ShaderCall::Extra ShaderInputs::sprite_of(const DrawList& list, const Command& command) {
    const std::optional<std::uint32_t> texture = list.texture_of(command);
    if (!texture) return {};
    return {*texture, command.paint == Paint::facet ? list.facets[command.paint_index].source
                                                    : list.shadings[command.paint_index].source};
}

void ShaderInputs::shade(Vec2i start, std::span<Pixel> pixels, std::span<Fragment> fragments) const {
    const SoftwareShader& shader = call.code->software;
    const Rgba tint = to_rgba(command.color);
    const int y = start.y;

    for (std::size_t done = 0; done < pixels.size(); done += fragments.size()) {
        const std::size_t count = std::min(pixels.size() - done, fragments.size());
        for (std::size_t i = 0; i < count; ++i) {
            const int x = start.x + static_cast<int>(done + i);
            const Vec2 position{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
            fragments[i] = {to_rgba(pixels[done + i]), tint, position, position};
            if (command.paint != Paint::color) describe(fragments[i], list, command, x, y);
        }
        shader.call_(shader.function_, PixelRun(*this, fragments.data(), fragments.data() + count),
                     list.uniforms.data() + call.uniforms);
        for (std::size_t i = 0; i < count; ++i) pixels[done + i] = to_pixel(fragments[i].color);
    }
}

Rgba PixelRun::source(Vec2 uv) const {
    const auto& [texture, source] = inputs_.sprite;
    return source.empty() ? Rgba{1, 1, 1, 1} : read_at(*inputs_.list.textures[texture], source, uv);
}

Vec2 PixelRun::source_size() const {
    const Recti source = inputs_.sprite.source;
    return source.empty() ? Vec2{1, 1} : source.size().to_vec2();
}

Rgba PixelRun::extra(int index, Vec2 uv) const {
    if (index < 0 || index >= Shader::max_textures) return {};
    const auto& [texture, source] = inputs_.call.extras[index];
    return source.empty() ? Rgba{} : read_at(*inputs_.list.textures[texture], source, uv);
}

Vec2 PixelRun::extra_size(int index) const {
    if (index < 0 || index >= Shader::max_textures) return {};
    return inputs_.call.extras[index].source.size().to_vec2();
}

}  // namespace parlor
