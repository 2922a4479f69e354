#include "gfx/gl/presenter.hpp"

#include <utility>

#include "gfx/gl/blends.hpp"
#include "gfx/gl/programs.hpp"
#include "gfx/gl/textures.hpp"

namespace parlor::detail::gl {
namespace {

/// One triangle that covers the viewport, with the texture's first row at the top.
constexpr std::string_view covering_code = R"(
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
}
)";

/// The magnification narrows the band in which two texels are blended.
constexpr std::string_view copying_code = R"(
in vec2 uv;
uniform sampler2D picture;
uniform vec4 size_and_magnification;
out vec4 color;
void main() {
    vec2 size = size_and_magnification.xy;
    vec2 seam = floor(uv * size + 0.5);
    color = texture(picture, (seam + clamp((uv * size - seam) * size_and_magnification.zw, -0.5, 0.5)) / size);
}
)";

}  // namespace

void Presenter::start(Size window) {
    gl_ = &gpu_.enter();
    if (std::exchange(generation_, gpu_.generation()) != gpu_.generation()) {
        const std::string header(glsl_header(gl_->is_es));
        program_ = link_program(*gl_, header + std::string(covering_code), header + std::string(copying_code),
                                "Parlor's own shader");
        sampling_ = gl_->GetUniformLocation(program_, "size_and_magnification");
        gl_->GenVertexArrays(1, &vertex_array_);
    }
    window_ = window;
    gl_->BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl_->ClearColor(0, 0, 0, 1);
    gl_->Clear(GL_COLOR_BUFFER_BIT);
    gl_->UseProgram(program_);
    gl_->BindVertexArray(vertex_array_);
    gl_->ActiveTexture(GL_TEXTURE0);
    // Over opaque black, so that no compositor sees through the window.
    set_blend(*gl_, rules_of(Blend::alpha));
}

void Presenter::show(GpuFrame picture, Recti area, Sampling sampling) {
    if (picture.texture == 0) return;
    gl_->BindTexture(GL_TEXTURE_2D, picture.texture);
    draw(picture.size, area, sampling);
}

void Presenter::show(const Frame& picture, Recti area, Sampling sampling) {
    const GLuint page = make_page(*gl_, picture.size);
    upload(*gl_, Recti::of(picture.size), picture.pixels, picture.stride);
    draw(picture.size, area, sampling);
    gl_->DeleteTextures(1, &page);
}

void Presenter::draw(Size picture, Recti area, Sampling sampling) {
    const Vec2 size = picture.to_vec2();
    const Vec2 magnification(sampling.magnification);
    gl_->Uniform4f(sampling_, size.x, size.y, magnification.x, magnification.y);
    for (const GLenum direction : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl_->TexParameteri(GL_TEXTURE_2D, direction, sampling.is_filtered ? GL_LINEAR : GL_NEAREST);
    gl_->Viewport(area.x, window_.h - area.y - area.h, area.w, area.h);
    gl_->DrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace parlor::detail::gl
