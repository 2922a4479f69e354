// The types and constants of OpenGL that Parlor uses, as the specification defines them. They are declared here because
// no OpenGL header is on every desktop.
#pragma once

#include <cstddef>

// NOLINTBEGIN(readability-identifier-naming)
using GLbitfield = unsigned;
using GLboolean = unsigned char;
using GLchar = char;
using GLenum = unsigned;
using GLfloat = float;
using GLint = int;
using GLsizei = int;
using GLsizeiptr = std::ptrdiff_t;
using GLubyte = unsigned char;
using GLuint = unsigned;

inline constexpr int GL_ACTIVE_UNIFORMS = 0x8b86;
inline constexpr int GL_ACTIVE_UNIFORM_BLOCKS = 0x8a36;
inline constexpr int GL_ARRAY_BUFFER = 0x8892;
inline constexpr int GL_BLEND = 0x0be2;
inline constexpr int GL_BOOL = 0x8b56;
inline constexpr int GL_CLAMP_TO_EDGE = 0x812f;
inline constexpr int GL_COLOR_ATTACHMENT0 = 0x8ce0;
inline constexpr int GL_COLOR_BUFFER_BIT = 0x00004000;
inline constexpr int GL_COMPILE_STATUS = 0x8b81;
inline constexpr int GL_DEPTH = 0x1801;
inline constexpr int GL_DEPTH_ATTACHMENT = 0x8d00;
inline constexpr int GL_DEPTH_BUFFER_BIT = 0x00000100;
inline constexpr int GL_DEPTH_COMPONENT24 = 0x81a6;
inline constexpr int GL_DEPTH_COMPONENT32F = 0x8cac;
inline constexpr int GL_DEPTH_TEST = 0x0b71;
inline constexpr int GL_DITHER = 0x0bd0;
inline constexpr int GL_DST_ALPHA = 0x0304;
inline constexpr int GL_DST_COLOR = 0x0306;
inline constexpr int GL_ELEMENT_ARRAY_BUFFER = 0x8893;
inline constexpr GLboolean GL_FALSE = 0;
inline constexpr int GL_FLOAT = 0x1406;
inline constexpr int GL_FLOAT_MAT2 = 0x8b5a;
inline constexpr int GL_FLOAT_MAT3 = 0x8b5b;
inline constexpr int GL_FLOAT_MAT4 = 0x8b5c;
inline constexpr int GL_FLOAT_VEC2 = 0x8b50;
inline constexpr int GL_FLOAT_VEC3 = 0x8b51;
inline constexpr int GL_FLOAT_VEC4 = 0x8b52;
inline constexpr int GL_FRAGMENT_SHADER = 0x8b30;
inline constexpr int GL_FRAMEBUFFER = 0x8d40;
inline constexpr int GL_FUNC_ADD = 0x8006;
inline constexpr int GL_FUNC_REVERSE_SUBTRACT = 0x800b;
inline constexpr int GL_FUNC_SUBTRACT = 0x800a;
inline constexpr int GL_GEQUAL = 0x0206;
inline constexpr int GL_INT = 0x1404;
inline constexpr int GL_INT_VEC2 = 0x8b53;
inline constexpr int GL_LINEAR = 0x2601;
inline constexpr int GL_LINK_STATUS = 0x8b82;
inline constexpr int GL_MAX = 0x8008;
inline constexpr int GL_MAX_TEXTURE_SIZE = 0x0d33;
inline constexpr int GL_MIN = 0x8007;
inline constexpr int GL_NEAREST = 0x2600;
inline constexpr int GL_NO_ERROR = 0;
inline constexpr int GL_ONE = 1;
inline constexpr int GL_ONE_MINUS_DST_ALPHA = 0x0305;
inline constexpr int GL_ONE_MINUS_DST_COLOR = 0x0307;
inline constexpr int GL_ONE_MINUS_SRC_ALPHA = 0x0303;
inline constexpr int GL_ONE_MINUS_SRC_COLOR = 0x0301;
inline constexpr int GL_OUT_OF_MEMORY = 0x0505;
inline constexpr int GL_PACK_ROW_LENGTH = 0x0d02;
inline constexpr int GL_RENDERBUFFER = 0x8d41;
inline constexpr int GL_RENDERER = 0x1f01;
inline constexpr int GL_RGBA = 0x1908;
inline constexpr int GL_RGBA8 = 0x8058;
inline constexpr int GL_SAMPLER_2D = 0x8b5e;
inline constexpr int GL_SCISSOR_TEST = 0x0c11;
inline constexpr int GL_SHORT = 0x1402;
inline constexpr int GL_SRC_ALPHA = 0x0302;
inline constexpr int GL_SRC_COLOR = 0x0300;
inline constexpr int GL_STATIC_DRAW = 0x88e4;
inline constexpr int GL_STREAM_DRAW = 0x88e0;
inline constexpr int GL_TEXTURE0 = 0x84c0;
inline constexpr int GL_TEXTURE_2D = 0x0de1;
inline constexpr int GL_TEXTURE_MAG_FILTER = 0x2800;
inline constexpr int GL_TEXTURE_MIN_FILTER = 0x2801;
inline constexpr int GL_TEXTURE_WRAP_S = 0x2802;
inline constexpr int GL_TEXTURE_WRAP_T = 0x2803;
inline constexpr int GL_TRIANGLES = 0x0004;
inline constexpr GLboolean GL_TRUE = 1;
inline constexpr int GL_UNIFORM_BUFFER = 0x8a11;
inline constexpr int GL_UNIFORM_IS_ROW_MAJOR = 0x8a3e;
inline constexpr int GL_UNIFORM_OFFSET = 0x8a3b;
inline constexpr int GL_UNPACK_ROW_LENGTH = 0x0cf2;
inline constexpr int GL_UNSIGNED_BYTE = 0x1401;
inline constexpr int GL_UNSIGNED_INT = 0x1405;
inline constexpr int GL_UNSIGNED_SHORT = 0x1403;
inline constexpr int GL_VERSION = 0x1f02;
inline constexpr int GL_VERTEX_SHADER = 0x8b31;
inline constexpr int GL_ZERO = 0;
// NOLINTEND(readability-identifier-naming)
