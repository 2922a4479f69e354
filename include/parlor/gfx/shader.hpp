#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "parlor/core/handle.hpp"
#include "parlor/gfx/uniforms.hpp"

namespace parlor {

namespace detail {
class ShaderStore;
struct ShaderInputs;
}  // namespace detail

/// A colour as shaders see it: premultiplied, with channels from 0 to 1.
struct Rgba {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;
};

constexpr Rgba operator+(Rgba x, Rgba y) { return {x.r + y.r, x.g + y.g, x.b + y.b, x.a + y.a}; }
constexpr Rgba operator-(Rgba x, Rgba y) { return {x.r - y.r, x.g - y.g, x.b - y.b, x.a - y.a}; }
/// Multiplies two colours, channel by channel.
constexpr Rgba operator*(Rgba x, Rgba y) { return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a}; }
constexpr Rgba operator*(Rgba x, float k) { return {x.r * k, x.g * k, x.b * k, x.a * k}; }

/// One pixel that a shader is computing. GLSL has the same struct.
struct Fragment {
    Rgba color{};     ///< What would be drawn without the shader. A C++ shader overwrites it.
    Rgba tint{};      ///< A sprite's tint, or a shape's colour.
    Vec2 uv{};        ///< In source pixels from the sprite's top-left corner. For a shape, it equals `position`.
    Vec2 position{};  ///< The pixel's centre in the frame or render target, right and down from the top-left corner.
};

/// Consecutive pixels of a row, which a C++ shader iterates over. GLSL has the same four sampling functions.
class PixelRun {
public:
    Fragment* begin() const { return begin_; }
    Fragment* end() const { return end_; }

    /// Samples the sprite's untinted colour at a point in source pixels. It uses the texture's filter, and never reads
    /// outside the sprite. A shape is white.
    Rgba source(Vec2 uv) const;
    /// Returns the sprite's size in pixels, or 1×1 for a shape.
    Vec2 source_size() const;
    /// Samples one of the textures from `Graphics::set_textures`, at a point in its pixels. A missing one is
    /// transparent.
    Rgba extra(int index, Vec2 uv) const;
    /// Returns the size in pixels of one of the textures from `Graphics::set_textures`, or 0×0 for a missing one.
    Vec2 extra_size(int index) const;

private:
    friend detail::ShaderInputs;
    PixelRun(const detail::ShaderInputs& inputs, Fragment* first, Fragment* last)
        : inputs_(inputs), begin_(first), end_(last) {}

    const detail::ShaderInputs& inputs_;
    Fragment* begin_;
    Fragment* end_;
};

/// A shader for the software back end: a function, or a lambda with no captures, that takes a `PixelRun` and optionally
/// its uniforms. It runs on several threads after `draw` has returned, on runs of any length, so each pixel's colour
/// must depend only on those arguments.
class SoftwareShader {
public:
    SoftwareShader() = default;
    template <typename Function>
        requires std::is_pointer_v<decltype(+std::declval<Function>())>
    SoftwareShader(Function function) {
        adopt(+function);
    }

private:
    friend detail::ShaderStore;
    friend detail::ShaderInputs;
    using Erased = void (*)();

    void adopt(void (*function)(PixelRun));
    template <typename Uniforms>
    void adopt(void (*function)(PixelRun, const Uniforms&)) {
        static const Uniforms defaults{};
        function_ = reinterpret_cast<Erased>(function);
        call_ = [](Erased erased, PixelRun run, const void* values) {
            reinterpret_cast<decltype(function)>(erased)(run, *static_cast<const Uniforms*>(values));
        };
        defaults_ = &defaults;
        layout_ = detail::uniform_layout(defaults);
    }

    Erased function_ = nullptr;
    void (*call_)(Erased, PixelRun, const void*) = nullptr;
    const void* defaults_ = nullptr;
    detail::UniformLayout layout_{};
};

/// The code of a shader. It needs GLSL, a C++ function or both, and works on the back ends that it has code for.
struct ShaderSource {
    std::string_view name = "shader";  ///< The name that error messages use.
    std::string_view glsl{};           ///< The GPU's code: `vec4 shade(Fragment f)`, and at most one uniform block.
    SoftwareShader software{};         ///< The software back end's code.
};

/// A copyable handle to a shader that a Graphics owns. Using a handle that is empty, has been destroyed or belongs to
/// another Graphics throws.
class Shader : public detail::Handle<Shader> {
public:
    /// The most textures that `Graphics::set_textures` takes.
    static constexpr int max_textures = 4;
};

}  // namespace parlor
