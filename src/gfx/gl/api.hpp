// What Parlor calls of OpenGL: a part of ES 3.0 that 3.3 core and WebGL 2 have too.
#pragma once

#include <type_traits>

#include "gfx/gl/constants.hpp"

// clang-format off
#define PARLOR_GL_FUNCTIONS(X) \
    X(ActiveTexture, void(GLenum)) \
    X(AttachShader, void(GLuint, GLuint)) \
    X(BindBuffer, void(GLenum, GLuint)) \
    X(BindBufferBase, void(GLenum, GLuint, GLuint)) \
    X(BindFramebuffer, void(GLenum, GLuint)) \
    X(BindRenderbuffer, void(GLenum, GLuint)) \
    X(BindTexture, void(GLenum, GLuint)) \
    X(BindVertexArray, void(GLuint)) \
    X(BlendEquationSeparate, void(GLenum, GLenum)) \
    X(BlendFuncSeparate, void(GLenum, GLenum, GLenum, GLenum)) \
    X(BufferData, void(GLenum, GLsizeiptr, const void*, GLenum)) \
    X(Clear, void(GLbitfield)) \
    X(ClearBufferfv, void(GLenum, GLint, const GLfloat*)) \
    X(ClearColor, void(GLfloat, GLfloat, GLfloat, GLfloat)) \
    X(ColorMask, void(GLboolean, GLboolean, GLboolean, GLboolean)) \
    X(CompileShader, void(GLuint)) \
    X(CreateProgram, GLuint()) \
    X(CreateShader, GLuint(GLenum)) \
    X(DeleteBuffers, void(GLsizei, const GLuint*)) \
    X(DeleteFramebuffers, void(GLsizei, const GLuint*)) \
    X(DeleteProgram, void(GLuint)) \
    X(DeleteRenderbuffers, void(GLsizei, const GLuint*)) \
    X(DeleteShader, void(GLuint)) \
    X(DeleteTextures, void(GLsizei, const GLuint*)) \
    X(DeleteVertexArrays, void(GLsizei, const GLuint*)) \
    X(DepthFunc, void(GLenum)) \
    X(DepthMask, void(GLboolean)) \
    X(Disable, void(GLenum)) \
    X(DrawArrays, void(GLenum, GLint, GLsizei)) \
    X(DrawElements, void(GLenum, GLsizei, GLenum, const void*)) \
    X(Enable, void(GLenum)) \
    X(EnableVertexAttribArray, void(GLuint)) \
    X(Finish, void()) \
    X(Flush, void()) \
    X(FramebufferRenderbuffer, void(GLenum, GLenum, GLenum, GLuint)) \
    X(FramebufferTexture2D, void(GLenum, GLenum, GLenum, GLuint, GLint)) \
    X(GenBuffers, void(GLsizei, GLuint*)) \
    X(GenFramebuffers, void(GLsizei, GLuint*)) \
    X(GenRenderbuffers, void(GLsizei, GLuint*)) \
    X(GenTextures, void(GLsizei, GLuint*)) \
    X(GenVertexArrays, void(GLsizei, GLuint*)) \
    X(GetActiveUniform, void(GLuint, GLuint, GLsizei, GLsizei*, GLint*, GLenum*, GLchar*)) \
    X(GetActiveUniformsiv, void(GLuint, GLsizei, const GLuint*, GLenum, GLint*)) \
    X(GetError, GLenum()) \
    X(GetIntegerv, void(GLenum, GLint*)) \
    X(GetProgramInfoLog, void(GLuint, GLsizei, GLsizei*, GLchar*)) \
    X(GetProgramiv, void(GLuint, GLenum, GLint*)) \
    X(GetShaderInfoLog, void(GLuint, GLsizei, GLsizei*, GLchar*)) \
    X(GetShaderiv, void(GLuint, GLenum, GLint*)) \
    X(GetString, const GLubyte*(GLenum)) \
    X(GetUniformLocation, GLint(GLuint, const GLchar*)) \
    X(LinkProgram, void(GLuint)) \
    X(PixelStorei, void(GLenum, GLint)) \
    X(ReadPixels, void(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void*)) \
    X(RenderbufferStorage, void(GLenum, GLenum, GLsizei, GLsizei)) \
    X(Scissor, void(GLint, GLint, GLsizei, GLsizei)) \
    X(ShaderSource, void(GLuint, GLsizei, const GLchar* const*, const GLint*)) \
    X(TexImage2D, void(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*)) \
    X(TexParameteri, void(GLenum, GLenum, GLint)) \
    X(TexSubImage2D, void(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void*)) \
    X(Uniform1i, void(GLint, GLint)) \
    X(Uniform2f, void(GLint, GLfloat, GLfloat)) \
    X(Uniform4f, void(GLint, GLfloat, GLfloat, GLfloat, GLfloat)) \
    X(Uniform4iv, void(GLint, GLsizei, const GLint*)) \
    X(UseProgram, void(GLuint)) \
    X(VertexAttribIPointer, void(GLuint, GLint, GLenum, GLsizei, const void*)) \
    X(VertexAttribPointer, void(GLuint, GLint, GLenum, GLboolean, GLsizei, const void*)) \
    X(Viewport, void(GLint, GLint, GLsizei, GLsizei))
// clang-format on

namespace parlor::detail::gl {

/// The functions of one context. They are looked up, so no game links an OpenGL library.
struct Api {
#define PARLOR_GL_MEMBER(name, type) std::add_pointer_t<type> name = nullptr;  // NOLINT(bugprone-macro-parentheses)
    PARLOR_GL_FUNCTIONS(PARLOR_GL_MEMBER)  // NOLINT(readability-identifier-naming): they keep OpenGL's names.
#undef PARLOR_GL_MEMBER

    bool is_es = false;
};

}  // namespace parlor::detail::gl
