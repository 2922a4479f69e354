#pragma once

#include <span>
#include <string>
#include <vector>

#include "gfx/effect.hpp"
#include "parlor/gfx/uniforms.hpp"

namespace parlor::detail {

/// The uniforms that some GLSL declares, in order.
struct UniformBlock {
    /// The least that OpenGL allows a block.
    static constexpr int max_bytes = 16384;

    struct Member {
        std::string name{};
        UniformType type{};
        int count = 0;  ///< 0 unless it is an array.
    };

    std::vector<Member> members{};
};

// These say how a struct differs from what a shader takes, and are empty if it matches.
std::string find_mismatch(const UniformLayout& given, const UniformBlock& wanted);
std::string find_mismatch(const UniformLayout& given, const UniformLayout& wanted);

/// The offset of a uniform that follows so many bytes, which it moves on past it.
std::size_t place_in_std140(UniformType type, int count, std::size_t& end);
/// Lays a struct out by the std140 rules.
void pack_std140(const UniformLayout& layout, const void* values, std::vector<UniformWord>& packed);
/// How many bytes that takes.
std::size_t std140_size(const UniformLayout& layout);
/// Copies a struct of uniforms as it is, but with zeros for its padding, so that equal values give equal bytes.
void copy_fields(const UniformLayout& layout, const void* values, std::vector<UniformWord>& copy);

}  // namespace parlor::detail
