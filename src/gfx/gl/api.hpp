// What Parlor calls of OpenGL: a part of ES 3.0 that 3.3 core and WebGL 2 have too.
#pragma once

#include <GLES3/gl3.h>

// clang-format off
#define PARLOR_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindBufferBase) X(BindFramebuffer) X(BindTexture) \
    X(BindVertexArray) X(BlendEquationSeparate) X(BlendFuncSeparate) X(BufferData) X(Clear) \
    X(ClearColor) X(ColorMask) X(CompileShader) X(CreateProgram) X(CreateShader) X(DeleteBuffers) \
    X(DeleteFramebuffers) X(DeleteProgram) X(DeleteShader) X(DeleteTextures) X(DeleteVertexArrays) X(Disable) \
    X(DrawArrays) X(DrawElements) X(Enable) X(EnableVertexAttribArray) X(Finish) X(Flush) X(FramebufferTexture2D) \
    X(GenBuffers) X(GenFramebuffers) X(GenTextures) X(GenVertexArrays) X(GetActiveUniform) X(GetActiveUniformsiv) \
    X(GetError) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) X(GetShaderiv) X(GetString) \
    X(GetUniformLocation) X(LinkProgram) X(PixelStorei) X(ReadPixels) X(Scissor) X(ShaderSource) X(TexImage2D) \
    X(TexParameteri) X(TexSubImage2D) X(Uniform1i) X(Uniform2f) X(Uniform4iv) X(UseProgram) X(VertexAttribIPointer) \
    X(VertexAttribPointer) X(Viewport) X(BindRenderbuffer) X(ClearBufferfv) X(DeleteRenderbuffers) X(DepthFunc) \
    X(DepthMask) X(FramebufferRenderbuffer) X(GenRenderbuffers) X(RenderbufferStorage) X(Uniform4f)
// clang-format on

namespace parlor::detail::gl {

/// The functions of one context. They are looked up, so no game links an OpenGL library.
struct Api {
#define PARLOR_GL_MEMBER(name) decltype(&gl##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
    PARLOR_GL_FUNCTIONS(PARLOR_GL_MEMBER)  // NOLINT(readability-identifier-naming): they keep OpenGL's names.
#undef PARLOR_GL_MEMBER

    bool is_es = false;
};

}  // namespace parlor::detail::gl
