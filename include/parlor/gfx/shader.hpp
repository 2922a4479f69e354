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
constexpr Rgba operator*(Rgba x, Rgba y) { return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a}; }
constexpr Rgba operator*(Rgba x, float k) { return {x.r * k, x.g * k, x.b * k, x.a * k}; }

/// One pixel on its way to the target. GLSL has the same struct.
struct Fragment {
    Rgba color{};     ///< What would be drawn without the shader. A C++ shader overwrites it.
    Rgba tint{};      ///< A sprite's tint, or a shape's colour.
    Vec2 uv{};        ///< In source pixels from the sprite's top-left corner; for a shape, the same as `position`.
    Vec2 position{};  ///< Of its centre, in the target's pixels, right and down from the top-left corner.
};

/// Some pixels of a row, for a C++ shader. GLSL has the same four functions.
class PixelRun {
public:
    Fragment* begin() const { return begin_; }
    Fragment* end() const { return end_; }

    /// The sprite's untinted colour at a point, by its filter, and never from outside it. A shape is white.
    Rgba source(Vec2 uv) const;
    /// 1×1 for a shape.
    Vec2 source_size() const;
    /// The same for what `set_textures` gave. One that it did not give is transparent, and 0×0.
    Rgba extra(int index, Vec2 uv) const;
    Vec2 extra_size(int index) const;

private:
    friend detail::ShaderInputs;
    PixelRun(const detail::ShaderInputs& inputs, Fragment* first, Fragment* last)
        : inputs_(inputs), begin_(first), end_(last) {}

    const detail::ShaderInputs& inputs_;
    Fragment* begin_;
    Fragment* end_;
};

/// A shader for the software back end: a function, or a lambda that captures nothing, which takes a `PixelRun` and
/// perhaps its uniforms. It runs on several threads after `draw` has returned, on runs of any length, so each pixel's
/// colour must depend on those arguments alone.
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

/// What a shader is made from. It needs at least one of the two, and works on the back ends that it has code for.
struct ShaderSource {
    std::string_view name = "shader";  ///< For messages.
    std::string_view glsl{};           ///< Defines `vec4 shade(Fragment f)`, and at most one block of uniforms.
    SoftwareShader software{};
};

/// A copyable handle to a shader that lives in a Graphics. Using an empty, destroyed or foreign one throws.
class Shader : public detail::Handle<Shader> {
public:
    static constexpr int max_textures = 4;
};

}  // namespace parlor
