// What may be done to a command's colours on their way to the target. soft/reference.cpp says exactly what each means.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "gfx/box.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/gfx/color_matrix.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/gfx/shader.hpp"

namespace parlor::detail {

struct ShaderCode;

/// An index into one of a draw list's tables, which is to none of its entries.
inline constexpr int no_entry = -1;

/// The blend of a command that has an effect, which holds the real one.
inline constexpr auto by_effect = static_cast<Blend>(0xff);

/// A ColorMatrix, and the same in fixed point. Its offsets are weights of alpha, since colours are premultiplied.
struct Recoloring {
    static constexpr int fraction_bits = 12;

    explicit Recoloring(const ColorMatrix& exact);

    ColorMatrix matrix;
    std::array<std::array<std::int32_t, 4>, 3> rows{};
};

/// Exchanges colours for those of a texture.
struct LookUp {
    enum class Kind : std::uint8_t {
        none,
        table,
        palette,
        light,  ///< Reads no texel: it gives a colour the least alpha that can hold it.
    };

    /// Takes a channel to a table's cells, in units of 1/65536.
    int cells_per_level() const { return ((size.h - 1) * 65536 + 127) / 255; }
    friend bool operator==(const LookUp&, const LookUp&) = default;

    Kind kind = Kind::none;
    std::uint32_t texture = 0;
    Size size{};
};

/// A shader, with all that it was given at the time of a draw.
struct ShaderCall {
    struct Extra {
        std::uint32_t texture = 0;
        Recti source{};  ///< Empty if there is none.
        friend bool operator==(const Extra&, const Extra&) = default;
    };

    std::shared_ptr<const ShaderCode> code{};
    std::uint32_t uniforms = 0;  ///< Where they start in the list's `uniforms`, in the form that the back end takes.
    std::uint32_t uniform_words = 0;
    std::array<Extra, Shader::max_textures> extras{};

    friend bool operator==(const ShaderCall&, const ShaderCall&) = default;
};

/// The unit of uniforms: a vec4, and aligned for any struct of them.
struct alignas(16) UniformWord {
    std::array<std::uint8_t, 16> bytes{};
};

/// The alpha that its runs leave on a transparent picture, times that of the mask outside it.
struct Mask {
    int outer = no_entry;
    bool invert = false;
    Box area{};  ///< Holds all the commands that use it.
};

/// Its steps are done in this order. Each but the blends is an index into a table of the list.
struct Effect {
    int shader_call = no_entry;
    int recoloring = no_entry;
    LookUp look_up{};
    int mask = no_entry;
    int custom_blend = no_entry;  ///< In place of `blend`.
    Blend blend = Blend::alpha;

    friend bool operator==(const Effect&, const Effect&) = default;
};

}  // namespace parlor::detail
