#pragma once

#include <map>
#include <memory>

#include "gfx/gl/api.hpp"
#include "gfx/gl/glsl.hpp"
#include "gfx/resources/uniform_block.hpp"

namespace parlor::detail::gl {

/// The texture units that the programs read.
namespace unit {
inline constexpr int page = 0;
inline constexpr int coverage = 1;
inline constexpr int colors = 2;
inline constexpr int edges = 3;
inline constexpr int first_extra = 4;
}  // namespace unit

/// Throws the compiler's messages, each after `name` and its line.
GLuint link_program(const Api& gl, const std::string& vertex, const std::string& fragment, std::string_view name);

/// A program, and where its uniforms are.
struct Program {
    GLuint name = 0;
    GLint scale = -1;
    GLint matrix = -1;
    GLint colors_area = -1;
    GLint extra_regions = -1;
    GLint fog_color = -1;
    GLint mode = -1;
};

/// The programs of one context, each compiled when it is first needed.
class Programs {
public:
    explicit Programs(const Api& gl) : gl_(gl) {}

    /// `code` is null unless the features include a shader.
    const Program& get(Features features, const std::shared_ptr<const ShaderCode>& code);
    /// Compiles it, and throws unless a struct could match its uniforms.
    UniformBlock inspect(const std::shared_ptr<const ShaderCode>& code);
    /// Deletes those whose code is gone.
    void sweep();
    void delete_all();

private:
    using Variants = std::map<Features, Program>;

    Program make(Features features, const ShaderCode* code) const;

    const Api& gl_;
    Variants own_;
    std::map<std::weak_ptr<const ShaderCode>, Variants, std::owner_less<>> games_;
};

}  // namespace parlor::detail::gl
