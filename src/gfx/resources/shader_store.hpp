#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/ownership/slot_table.hpp"
#include "gfx/resources/uniform_block.hpp"
#include "parlor/gfx/shader.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor::detail {

class Painter;

struct ShaderCode {
    std::string name;
    std::string glsl;
    SoftwareShader software;
};

/// A shader, and what it has been given.
struct ShaderData {
    std::shared_ptr<const ShaderCode> code{};
    std::optional<UniformBlock> block{};  ///< Of the GLSL, where that is compiled.
    UniformLayout layout{};               ///< Of the last struct; it has no fields before the first.
    std::vector<UniformWord> uniforms{};  ///< std140 for the GPU, and the struct itself for software.
    std::uint64_t revision = 0;           ///< Of `code` and `uniforms`.
    std::array<std::optional<Sprite>, Shader::max_textures> extras{};
};

/// The shaders of one Graphics, by handle.
class ShaderStore {
public:
    explicit ShaderStore(Painter& painter) : painter_(painter) {}

    Shader add(const ShaderSource& source);
    void replace(const Shader& shader, const ShaderSource& source);
    void remove(const Shader& shader);
    bool alive(const Shader& shader) const { return slots.contains(shader); }
    void set_uniforms(const Shader& shader, const UniformLayout& layout, const void* values);

    const std::shared_ptr<ShaderData>& data_of(const Shader& shader) const;
    /// The same, but throws if it has no code for this back end.
    const std::shared_ptr<ShaderData>& runnable(const Shader& shader) const;

    SlotTable<Shader, std::shared_ptr<ShaderData>> slots;

private:
    /// Changes nothing if it throws.
    void load(ShaderData& data, const ShaderSource& source);
    static void check(const ShaderData& data, const UniformLayout& layout);
    void store(ShaderData& data, const UniformLayout& layout, const void* values) const;

    Painter& painter_;
};

}  // namespace parlor::detail
