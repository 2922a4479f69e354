#include "gfx/gl/blends.hpp"

#include <array>

namespace parlor::detail::gl {
namespace {

BlendRule rule_of(Blend blend) {
    using enum BlendFactor;
    switch (blend) {
    case Blend::alpha: break;
    case Blend::add: return {one, one};
    case Blend::multiply: return {destination_color, one_minus_source_alpha};
    case Blend::screen: return {one, one_minus_source_color};
    case Blend::lighten: return {one, one, BlendEquation::larger};
    case Blend::darken: return {one, one, BlendEquation::smaller};
    case Blend::replace: return {one, zero};
    case Blend::erase: return {zero, one_minus_source_alpha};
    }
    return {};
}

GLenum name_of(BlendFactor factor) {
    static constexpr std::array<GLenum, 10> names{GL_ZERO,      GL_ONE,
                                                  GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                                  GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                                  GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
                                                  GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
    return names.at(static_cast<std::size_t>(factor));
}

GLenum name_of(BlendEquation equation) {
    static constexpr std::array<GLenum, 5> names{GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN,
                                                 GL_MAX};
    return names.at(static_cast<std::size_t>(equation));
}

bool overwrites(BlendRule rule) {
    return rule.source == BlendFactor::one && rule.destination == BlendFactor::zero &&
           rule.equation == BlendEquation::add;
}

}  // namespace

CustomBlend rules_of(Blend blend) { return {rule_of(blend), rule_of(blend)}; }

void set_blend(const Api& gl, const CustomBlend& blend) {
    const auto [color, alpha] = blend;
    if (overwrites(color) && overwrites(alpha)) return gl.Disable(GL_BLEND);
    gl.Enable(GL_BLEND);
    gl.BlendFuncSeparate(name_of(color.source), name_of(color.destination), name_of(alpha.source),
                         name_of(alpha.destination));
    gl.BlendEquationSeparate(name_of(color.equation), name_of(alpha.equation));
}

}  // namespace parlor::detail::gl
