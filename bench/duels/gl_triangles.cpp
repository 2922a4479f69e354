#include "duels/gl_triangles.hpp"

#include "gfx/gl/gpu.hpp"
#include "gfx/gl/programs.hpp"
#include "gfx/gl/textures.hpp"
#include "scenes/scenes.hpp"

namespace bench {

using namespace parlor;
using namespace parlor::detail;

namespace {

/// The top row comes first, and depths from 50 to 250 fill the buffer.
constexpr const char* projecting_code = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
uniform vec2 scale;
out vec2 uv;
void main() {
    gl_Position = vec4(position.xz * scale, position.y * 1.5 - 125.0, position.y);
    uv = corner_uv;
})";

constexpr const char* texturing_code = R"(
in vec2 uv;
uniform sampler2D picture;
out vec4 color;
void main() { color = texture(picture, uv); })";

void make_framebuffer(const gl::Api& gl) {
    GLuint framebuffer = 0;
    GLuint depths = 0;
    gl.GenFramebuffers(1, &framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, gl::make_page(gl, frame_size), 0);
    gl.GenRenderbuffers(1, &depths);
    gl.BindRenderbuffer(GL_RENDERBUFFER, depths);
    gl.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, frame_size.w, frame_size.h);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depths);
    gl.Viewport(0, 0, frame_size.w, frame_size.h);
    gl.Enable(GL_DEPTH_TEST);
    const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    gl.ClearColor(share(background.r), share(background.g), share(background.b), 1);
}

}  // namespace

GlTriangles::GlTriangles(const MeshData& mesh, const Image& texture, const Camera3D& camera)
    : vertex_count_(static_cast<int>(mesh.vertices.size())) {
    const gl::Api& gl = gpu_->enter();
    make_framebuffer(gl);
    gl::make_page(gl, texture.size());
    gl::upload(gl, Recti::of(texture.size()), reinterpret_cast<const Pixel*>(texture.pixels().data()), texture.width());

    const std::string header(gl::glsl_header(gl.is_es));
    const GLuint program = gl::link_program(gl, header + projecting_code, header + texturing_code, "triangles");
    const float scale = 1 / math::tan(camera.field_of_view() / 2);
    gl.UseProgram(program);
    gl.Uniform2f(gl.GetUniformLocation(program, "scale"), scale * frame_size.h / frame_size.w, -scale);

    GLuint array = 0;
    GLuint buffer = 0;
    gl.GenVertexArrays(1, &array);
    gl.BindVertexArray(array);
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices.size() * sizeof(MeshVertex)),
                  mesh.vertices.data(), GL_STATIC_DRAW);
    gl.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(MeshVertex), nullptr);
    const auto* uv = reinterpret_cast<void*>(offsetof(MeshVertex, uv));  // NOLINT(performance-no-int-to-ptr)
    gl.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(MeshVertex), uv);
    gl.EnableVertexAttribArray(0);
    gl.EnableVertexAttribArray(1);
}

void GlTriangles::draw() const {
    const gl::Api& gl = gpu_->enter();
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.DrawArrays(GL_TRIANGLES, 0, vertex_count_);
    gl.Finish();
}

Image GlTriangles::picture() const {
    Image image(frame_size.w, frame_size.h);
    gpu_->enter().ReadPixels(0, 0, frame_size.w, frame_size.h, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    return image;
}

}  // namespace bench
