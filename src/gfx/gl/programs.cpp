#include "gfx/gl/programs.hpp"

#include <algorithm>
#include <charconv>

#include "core/fail.hpp"
#include "gfx/resources/shader_store.hpp"

namespace parlor::detail::gl {
namespace {

constexpr Features any_quad = feature::solid | feature::blit | feature::nearest | feature::linear | feature::gradient;

/// Drivers start a message with `0:12(3): `, `0(12) : ` or `ERROR: 0:12: `. This puts `name:12: ` there instead.
std::string with_place(std::string_view message, std::string_view name) {
    std::string_view severity;
    for (const std::string_view word : {"ERROR: ", "WARNING: "}) {
        if (message.starts_with(word)) severity = word;
    }
    const std::string_view rest = message.substr(severity.size());
    int line = 0;
    if (rest.starts_with("0:") || rest.starts_with("0("))
        std::from_chars(rest.data() + 2, rest.data() + rest.size(), line);
    const std::size_t colon = rest.find(": ");
    if (line == 0 || colon == std::string_view::npos) return fmt::format("{}: {}", name, message);
    return fmt::format("{}:{}: {}{}", name, line, severity, rest.substr(colon + 2));
}

template <typename GetLog>
std::string messages_of(GLuint object, GetLog get_log, std::string_view name) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    get_log(object, static_cast<GLsizei>(log.size()), &length, log.data());
    std::string messages;
    for (std::string_view rest(log.data(), length); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (!line.empty()) messages += (messages.empty() ? "" : "\n") + with_place(line, name);
    }
    return messages.empty() ? fmt::format("{}: the driver refused it, and gave no reason", name) : messages;
}

std::optional<UniformType> type_of(GLenum type) {
    switch (type) {
    case GL_BOOL: return UniformType::boolean;
    case GL_INT: return UniformType::integer;
    case GL_UNSIGNED_INT: return UniformType::natural;
    case GL_FLOAT: return UniformType::real;
    case GL_FLOAT_VEC2: return UniformType::vec2;
    case GL_FLOAT_VEC3: return UniformType::vec3;
    case GL_FLOAT_VEC4: return UniformType::vec4;
    case GL_INT_VEC2: return UniformType::ivec2;
    case GL_FLOAT_MAT2: return UniformType::mat2;
    case GL_FLOAT_MAT3: return UniformType::mat3;
    case GL_FLOAT_MAT4: return UniformType::mat4;
    default: return std::nullopt;
    }
}

}  // namespace

GLuint link_program(const Api& gl, const std::string& vertex, const std::string& fragment, std::string_view name) {
    const GLuint program = gl.CreateProgram();
    std::string errors;
    GLint is_good = 0;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::string& code = stage == GL_VERTEX_SHADER ? vertex : fragment;
        const GLchar* text = code.data();
        const auto length = static_cast<GLint>(code.size());
        const GLuint shader = gl.CreateShader(stage);
        gl.ShaderSource(shader, 1, &text, &length);
        gl.CompileShader(shader);
        gl.GetShaderiv(shader, GL_COMPILE_STATUS, &is_good);
        if (is_good == 0) errors = messages_of(shader, gl.GetShaderInfoLog, name);
        gl.AttachShader(program, shader);
        gl.DeleteShader(shader);
    }
    if (errors.empty()) {
        gl.LinkProgram(program);
        gl.GetProgramiv(program, GL_LINK_STATUS, &is_good);
        if (is_good != 0) return program;
        errors = messages_of(program, gl.GetProgramInfoLog, name);
    }
    gl.DeleteProgram(program);
    throw Error(errors);
}

const Program& Programs::get(Features features, const std::shared_ptr<const ShaderCode>& code) {
    // One variant serves all quads, so that a game's code is seldom compiled in the middle of play.
    if (code) features |= any_quad;
    Variants& variants = code ? games_[code] : own_;
    auto found = variants.find(features);
    if (found == variants.end()) found = variants.emplace(features, make(features, code.get())).first;
    return found->second;
}

Program Programs::make(Features features, const ShaderCode* code) const {
    const GLuint name = link_program(gl_, vertex_glsl(gl_.is_es, features),
                                     fragment_glsl(gl_.is_es, features, code != nullptr ? code->glsl : ""),
                                     code != nullptr ? code->name : "Parlor's own shader");
    const auto place = [&](const std::string& uniform) { return gl_.GetUniformLocation(name, uniform.c_str()); };
    gl_.UseProgram(name);
    gl_.Uniform1i(place("parlor_page"), unit::page);
    gl_.Uniform1i(place("parlor_coverage"), unit::coverage);
    gl_.Uniform1i(place("parlor_edges"), unit::edges);
    gl_.Uniform1i(place("parlor_colors"), unit::colors);
    for (int i = 0; i < Shader::max_textures; ++i)
        gl_.Uniform1i(place(fmt::format("parlor_extra_{}", i)), unit::first_extra + i);
    return {name,
            place("parlor_scale"),
            place("parlor_matrix"),
            place("parlor_colors_area"),
            place("parlor_extra_regions"),
            place("parlor_fog_color"),
            place("parlor_mode")};
}

UniformBlock Programs::inspect(const std::shared_ptr<const ShaderCode>& code) {
    if (code->glsl.find("shade") == std::string::npos)
        fail("{}: the GLSL must define the function `vec4 shade(Fragment f)`", code->name);
    const GLuint program = get(feature::shader, code).name;
    GLint count = 0;
    gl_.GetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &count);
    if (count > 1) fail("{}: it has {} blocks of uniforms; put them all in one", code->name, count);

    std::map<GLint, UniformBlock::Member> by_offset;
    gl_.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<GLchar, 256> text{};
        GLint size = 0;
        GLenum type = 0;
        GLint offset = 0;
        gl_.GetActiveUniform(program, index, text.size(), nullptr, &size, &type, text.data());
        gl_.GetActiveUniformsiv(program, 1, &index, GL_UNIFORM_OFFSET, &offset);
        const std::string_view whole_name = text.data();
        const std::string name(whole_name.substr(0, whole_name.find('[')));
        if (name.starts_with("parlor_") || name.starts_with("gl_")) continue;
        if (type == GL_SAMPLER_2D)
            fail("{}: the sampler \"{}\" would never be set; use set_textures, and extra(0, uv)", code->name, name);
        if (offset < 0) {
            fail("{}: the uniform \"{}\" would never be set; put it in a block, as in `uniform Settings {{ ... }};`",
                 code->name, name);
        }
        GLint is_row_major = 0;
        gl_.GetActiveUniformsiv(program, 1, &index, GL_UNIFORM_IS_ROW_MAJOR, &is_row_major);
        if (is_row_major != 0) fail("{}: the matrix \"{}\" is row_major, but a Mat holds columns", code->name, name);
        if (!type_of(type)) {
            fail("{}: the uniform \"{}\" must be a bool, int, uint, float, vec2 to vec4, ivec2 or mat2 to mat4",
                 code->name, name);
        }
        by_offset[offset] = {name, *type_of(type), whole_name.ends_with(']') ? size : 0};
    }
    UniformBlock block;
    std::size_t end = 0;
    for (auto& [offset, member] : by_offset) {
        if (place_in_std140(member.type, member.count, end) != static_cast<std::size_t>(offset)) {
            fail(
                "{}: the uniform \"{}\" is not where plain std140 puts it; use no other layout, and for a struct or an "
                "array of them, one uniform or one array for each field",
                code->name, member.name);
        }
        block.members.push_back(std::move(member));
    }
    return block;
}

void Programs::sweep() {
    std::erase_if(games_, [this](const auto& entry) {
        if (!entry.first.expired()) return false;
        for (const auto& [features, program] : entry.second) gl_.DeleteProgram(program.name);
        return true;
    });
}

void Programs::delete_all() {
    for (const auto& [features, program] : own_) gl_.DeleteProgram(program.name);
    for (const auto& [code, variants] : games_) {
        for (const auto& [features, program] : variants) gl_.DeleteProgram(program.name);
    }
}

}  // namespace parlor::detail::gl
