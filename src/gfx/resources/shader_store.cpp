#include "gfx/resources/shader_store.hpp"

#include <algorithm>
#include <cstring>

#include "core/fail.hpp"
#include "core/strings/utf8.hpp"
#include "gfx/painter.hpp"

namespace parlor {

void SoftwareShader::adopt(void (*function)(PixelRun)) {
    function_ = reinterpret_cast<Erased>(function);
    call_ = [](Erased erased, PixelRun run, const void* /*values*/) {
        reinterpret_cast<void (*)(PixelRun)>(erased)(run);
    };
}

namespace detail {

Shader ShaderStore::add(const ShaderSource& source) {
    auto data = std::make_shared<ShaderData>();
    load(*data, source);
    return slots.add(std::move(data));
}

void ShaderStore::replace(const Shader& shader, const ShaderSource& source) { load(*data_of(shader), source); }

void ShaderStore::load(ShaderData& data, const ShaderSource& source) {
    const SoftwareShader& software = source.software;
    if (source.glsl.empty() && software.function_ == nullptr)
        fail("{}: the shader has no code; give it GLSL, a C++ function, or both", source.name);

    ShaderData next = data;
    next.code = std::make_shared<ShaderCode>(ShaderCode{std::string(source.name), decode_text(source.glsl), software});
    next.block = source.glsl.empty() ? std::nullopt : painter_.compile(next.code);
    ++next.revision;
    if (next.layout.count > 0) {
        check(next, next.layout);
    } else if (software.function_ != nullptr) {
        check(next, software.layout_);
        if (software.defaults_ != nullptr) store(next, software.layout_, software.defaults_);
    }
    data = std::move(next);
}

void ShaderStore::remove(const Shader& shader) {
    data_of(shader);
    slots.remove(shader);
}

void ShaderStore::set_uniforms(const Shader& shader, const UniformLayout& layout, const void* values) {
    ShaderData& data = *data_of(shader);
    check(data, layout);
    store(data, layout, values);
}

void ShaderStore::check(const ShaderData& data, const UniformLayout& layout) {
    const ShaderCode& code = *data.code;
    std::string fault = data.block ? find_mismatch(layout, *data.block) : "";
    if (fault.empty() && code.software.function_ != nullptr) fault = find_mismatch(layout, code.software.layout_);
    if (!fault.empty()) fail("{}: the uniforms do not match: {}", code.name, fault);
    if (const std::size_t size = std140_size(layout); size > UniformBlock::max_bytes) {
        fail("{}: the uniforms take {} bytes, and the most is {}; put large tables in a texture", code.name, size,
             UniformBlock::max_bytes);
    }
}

void ShaderStore::store(ShaderData& data, const UniformLayout& layout, const void* values) const {
    data.layout = layout;
    ++data.revision;
    if (painter_.backend() == Backend::gpu) return pack_std140(layout, values, data.uniforms);
    copy_fields(layout, values, data.uniforms);
}

const std::shared_ptr<ShaderData>& ShaderStore::data_of(const Shader& shader) const {
    if (alive(shader)) return slots[shader];
    const HandleFault fault = slots.fault_of(shader);
    if (fault == HandleFault::empty) fail("this shader handle is empty; make a shader with Graphics::shader first");
    if (fault == HandleFault::foreign)
        fail("this shader belongs to another Graphics, such as another window's; make it again with this one");
    fail("this shader was destroyed, and cannot be used again");
}

const std::shared_ptr<ShaderData>& ShaderStore::runnable(const Shader& shader) const {
    const std::shared_ptr<ShaderData>& data = data_of(shader);
    const ShaderCode& code = *data->code;
    const bool is_on_gpu = painter_.backend() == Backend::gpu;
    if (is_on_gpu && code.glsl.empty())
        fail("{}: the shader has no GLSL, so the GPU cannot run it; add some, or use --backend software", code.name);
    if (!is_on_gpu && code.software.function_ == nullptr)
        fail("{}: the shader has no C++ function, so software cannot run it; add one, or use --backend gpu", code.name);
    return data;
}

}  // namespace detail
}  // namespace parlor
